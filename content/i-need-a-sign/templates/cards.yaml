templates:
  service:
    size: poker
    background: cream
    draw:
      - {image: "${scene}", box: [0, 0, 63.5, 43.5], bleed: 3}
      - {shape: rect, box: [0, 43.5, 63.5, 45.4], fill: cream}
      - {shape: rect, box: [0, 43.3, 63.5, 0.35], fill: ink}
      - {image: "art/marks.svg#plaque-title", box: [11, 4.3, 49, 9], color: ink}
      - text: ${title}
        box: [17, 5.4, 38.5, 6.8]
        font: serif
        font-size: 13
        min-font-size: 8
        bold: true
        color: cream
        align: center
        valign: center
      - {use: service-badge, box: [3.5, 2.8, 12, 12]}
      - text: ${call}
        box: [4, 44.6, 55.5, 13.4]
        italic: true
        font-size: 9
        min-font-size: 7
        color: ink
        valign: center
      - {shape: rect, box: [0, 58.8, 63.5, 13.3], fill: found}
      - {shape: rect, box: [0, 72.6, 63.5, 16.3], fill: lost}
      - {image: "art/marks.svg#found", box: [3.6, 62.4, 6, 6]}
      - {image: "art/marks.svg#lost", box: [3.6, 76.3, 6, 6]}
      - text: "**Found.** ${success}"
        box: [11, 59.2, 49, 12.5]
        font-size: 8.5
        min-font-size: 7
        line-height: 1.15
        color: ink
        valign: center
      - text: "**Lost.** ${failure}"
        box: [11, 73, 49, 12.5]
        font-size: 8.5
        min-font-size: 7
        line-height: 1.15
        color: ink
        valign: center

  service-back:
    size: poker
    background: sand
    draw:
      - {image: "art/street.svg#wallpaper", bleed: 3, if: game.ink != "low"}
      - {image: "art/marks.svg#plaque-back", box: [7.25, 30, 49, 33], color: ink}
      - {image: "art/marks.svg#unknown", box: [24.75, 21.6, 14, 16.7], flip: "${game.direction == 'rtl'}"}
      - text: ${game.title}
        box: [15.75, 38.4, 32, 15]
        font: serif
        font-size: 17
        min-font-size: 10
        line-height: 1.05
        bold: true
        color: cream
        align: center
        valign: center
      - text: SERVICE CALL
        box: [13.75, 54, 36, 4.5]
        font-size: 7.5
        min-font-size: 6
        bold: true
        letter-spacing: 0.4
        color: gold
        align: center
        valign: center

  service-badge:
    size: 12x12mm
    draw:
      - {shape: circle, box: [0.3, 0.3, 11.4, 11.4], fill: "${color}", stroke: cream, stroke-width: 0.6}
      - {image: "${icon}", box: [2, 2, 8, 8], color: white, mirror: false}
