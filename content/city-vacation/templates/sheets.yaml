templates:
  cover:
    size: 180x60mm
    draw:
      - {image: art/scenes.svg#panorama, fit: cover}
      - box: [60, 3, 60, 38]
        rotate: -5
        stack:
          - {image: art/backs.svg#plate, color: navy}
          - {use: wordmark, box: [8, 3.5, 44, 22.5]}
          - {text: "Next stop, souvenirs!", color: white, bold: true, font-size: 10, min-font-size: 7, align: center, valign: center, box: [4, 28, 52, 7]}

  set-ups:
    color: navy
    draw:
      - padding: 4
        gap: 3
        column:
          - gap: 5
            valign: center
            row:
              - {text: Set-ups, weight: black, font-size: 24, min-font-size: 14}
              - text: Pick one, and put each souvenir on its station. In each, every Mission has about as far to go.
                font-size: 10
                min-font-size: 8
                grow: 1
          - repeat: setups
            as: setup
            if: ceil(setup_index / 3) == page
            height: 29.8%
            use: set-up

  set-up:
    draw:
      - fill: cream
        stroke: mist
        radius: 3
        padding: [2, 5, 2, 2]
        gap: 6
        row:
          - {use: set-up-locator, with: {focus: "", references: 40}, width: 94}
          - grow: 1
            padding: [2, 0]
            valign: justify
            column:
              - {text: "Set-up ${setup_index}", weight: black, font-size: 14}
              - repeat: ${setup.placements}
                with: {stop: "${row('stations', item.station)}"}
                height: ${min(5.6, 52 / len(setup.placements))}
                gap: 2.5
                valign: center
                font-size: 10
                min-font-size: 7
                row:
                  - {image: "art/things.svg#${row('souvenirs', item.kind).icon}", width: 5.5, height: 4.2}
                  - {text: "${stop.grid}", weight: black, width: 7}
                  - {text: "${stop.name}", grow: 1}
                  - {repeat: "${stop.lines}", as: line, use: badge, width: 4.6}
              - text: The best routes take ${setup.shortest} to ${setup.longest} steps, the Spoiler's aside.
                color: steel
                italic: true
                font-size: 8.5
                min-font-size: 7

  set-up-locator:
    extends: locator
    draw:
      - id: marks
        stack:
          - repeat: ${setup.placements}
            with: {stop: "${row('stations', item.station)}"}
            box: ["${stop.x - 21}", "${stop.y - 21}", 42, 42]
            stack:
              - piece: souvenirs/${item.kind}
              - {shape: circle, stroke: navy, stroke-width: 2}
