templates:
  # The badge of the Strategy `plan`.
  pill:
    draw:
      - fill: ${plan.color}
        radius: ${tall / 2}
        padding: [0, 1.5, 0, "${tall / 4}"]
        gap: ${tall / 5}
        valign: center
        row:
          - {image: "${plan.icon}", width: "${tall * 0.68}", height: "${tall * 0.68}", color: "${plan.lettering}"}
          - {text: "${plan.title}", grow: 1, height: "${tall}", valign: center, bold: true, font-size: "${tall > 5 ? 9 : 7.5}", min-font-size: 6, color: "${plan.lettering}"}

  deck-back:
    size: poker
    background: ${ground}
    draw:
      - {image: "${pattern}", bleed: 3, if: game.ink != "low"}
      - {image: "${emblem}", box: [6.75, 11, 50, 50]}
      - {shape: M0 0h52.5l-2 5.25 2 5.25H0l2-5.25z, box: [5.5, 64.5, 52.5, 10.5], fill: "${ribbon}"}
      - {id: name, text: "", box: [9, 65, 45.5, 9.5], font: serif, bold: true, font-size: 14, min-font-size: 8, color: chalk, align: center, valign: center}
      - box: [6, 77, 51.5, 5.4]
        align: center
        row:
          - fill: ${ground}
            radius: 2.7
            padding: [0, 2.5]
            valign: center
            row:
              - {id: deck, text: "${upper(game.title)}", weight: black, font-size: 7.5, min-font-size: 6, letter-spacing: 0.45, color: ink}

  cover:
    size: 180x60mm
    draw:
      - mirror: false
        stack:
          - {image: "art/board.svg#panorama"}
          - {use: nameplate, box: [4, 4, 55, 28.8], rotate: -3}
