templates:
  cube:
    size: 15x15mm
    background: ${color}
    draw:
      - {image: "art/marks.svg#${symbol}", box: [3.3, 3.3, 8.4, 8.4], color: "${lettering}"}

  visitor:
    size: 25x40mm
    draw:
      - {id: figure, image: "art/board.svg#visitor", bleed: 3}
      - {shape: rect, box: [0, 33, 25, 7], fill: ink}
      - {text: Visitor, box: [2, 33.3, 21, 5], font: serif, bold: true, font-size: 9, min-font-size: 6, color: chalk, align: center, valign: center}

  # Turned about, so that both faces walk the same way.
  visitor-back:
    extends: visitor
    draw:
      - {id: figure, flip: horizontal}

components:
  cubes:
    title: Cubes
    kind: tokens
    template: cube
    back: cube
    count: 8
    fields: {lettering: "${colors.ink}"}
    items:
      - {id: black, color: "${colors.ink}", symbol: star, lettering: "${colors.chalk}"}
      - {id: white, color: "${colors.chalk}", symbol: peak}
      - {id: lime, color: "#e4ee62", symbol: ring}
      - {id: violet, color: "#7b5fc0", symbol: gem, lettering: "${colors.chalk}"}

  visitor:
    title: The Visitor
    kind: standees
    template: visitor
    back: visitor-back
