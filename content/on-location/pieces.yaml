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
      - {shape: rect, box: [0, 32.2, 25, 7.8], fill: ink}
      - {text: Visitor, box: [3, 32.5, 19, 4.5], font: serif, bold: true, font-size: 9, min-font-size: 6, color: chalk, align: center, valign: center}

  # Turned about, so that both faces walk the same way.
  visitor-back:
    extends: visitor
    draw:
      - {id: figure, flip: horizontal}

  box-front:
    background: "#14606a"
    draw:
      - {image: "art/board.svg#box-front", fit: cover}
      - {use: nameplate, box: [10%, 8.5%, 80%, 30%], rotate: -3}

  box-back:
    background: paper
    color: ink
    draw:
      - {image: "art/marks.svg#graph", fit: cover, if: game.ink != "low"}
      - padding: 5
        gap: 2.5
        valign: justify
        column:
          - {text: "${game.summary}", font: serif, italic: true, font-size: 9, min-font-size: 7, align: center}
          - height: 36
            stack:
              - {piece: conundrums, box: [1, 4, 21, 29.4], rotate: -9, stroke: bark}
              - {piece: roles, box: [33.5, 4, 21, 29.4], rotate: 9, stroke: bark}
              - {piece: tactics, box: [17.25, 2, 21, 29.4], stroke: bark}
          - {text: "For ${game.min_players} to ${game.max_players} players, aged 14 and up", bold: true, font-size: 9, min-font-size: 7, color: lens, align: center}
          - {text: "${game.credits}", font-size: 6.5, min-font-size: 6, align: center}

  box-side:
    background: "#14606a"
    draw:
      - padding: [2, 5]
        gap: 2
        valign: center
        column:
          - {text: "${game.title}", font: serif, bold: true, font-size: 20, min-font-size: 9, color: chalk, align: center}
          - gap: 1.5
            align: center
            optional: true
            row:
              - repeat: strategies
                width: 6
                height: 6
                stack:
                  - {shape: circle, fill: "${item.color}", stroke: chalk, stroke-width: 0.3}
                  - {image: "${item.icon}", box: [1.1, 1.1, 3.8, 3.8], color: "${item.lettering}"}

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

  box:
    title: Tuck box
    kind: box
    template: box-front
    back: box-back
    side: box-side
