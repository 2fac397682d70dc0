templates:
  card-face:
    size: poker
    background: cream
    color: navy
    fields: {ink: white, fold: 68}
    draw:
      - id: picture
        image: art/scenes.svg#${scene}
        box: [0, 16, 63.5, "${fold - 15}"]
        fit: cover
      - {id: details, stack: []}
      - {shape: rect, fill: white, box: [0, 0, 63.5, 16.5]}
      - {shape: rect, fill: cream, box: [0, "${fold}", 63.5, "${88.9 - fold}"]}
      - {shape: "M0.7 ${fold}H63.5", stroke: cream, stroke-width: 1.5, dash: [0, 2.3], cap: round}
      - {shape: M0 0H16V16.5L9 23.5H0Z, fill: "${color}"}
      - {id: emblem, image: "art/things.svg#icon-${icon}", color: "${ink}", box: [3.4, 5, 9.8, 10]}
      - {text: "${title}", weight: black, font-size: 14, min-font-size: 8, line-height: 1, valign: bottom, box: [19, 3.2, 41, 7.2]}
      - {id: caption, text: Action, color: steel, bold: true, font-size: 8, min-font-size: 6, box: [19, 10.7, 41, 4]}
      - {id: rule, text: "${body}", font-size: 9.5, min-font-size: 7, valign: center, box: [4.5, 69.5, 54.5, 15.9]}

  action-card:
    extends: card-face
    draw:
      - if: type == "path"
        box: [2.5, 15.6, 9.5, 3.6]
        row:
          - {repeat: "${blocks}", shape: rect, fill: white, height: 1.4, width: "${min(2.6, 7.4 / blocks)}"}
        gap: ${min(0.5, 2 / blocks)}
        align: center
        valign: center

  move-card:
    extends: card-face
    fields: {color: blue, fold: 58}
    draw:
      - {id: emblem, remove: true}
      - {id: caption, text: Move}
      - {id: rule, box: [4.5, 72, 54.5, 13.4]}
      - box: [2.6, 4, 12, 12]
        color: white
        weight: black
        stack:
          - mirror: false
            valign: center
            align: center
            row:
              - {text: +, font-size: 15}
              - {text: "${steps}", font-size: 28, line-height: 1}
      - {if: type == "line", image: art/things.svg#icon-line, color: white, box: [3, 16, 8.5, 2.6]}
      - {shape: rect, fill: blue, box: [0, 66.8, 63.5, 2.4]}
      - with: {pitch: "${min(19, 48 / steps)}", first: "${31.75 - pitch * steps / 2}"}
        mirror: false
        stack:
          - {repeat: "${steps}", image: art/network.svg#hop, focus: bottom, box: ["${first + pitch * (item - 0.88)}", 60.5, "${pitch * 0.8}", 4.2]}
          - {repeat: "${steps + 1}", image: art/network.svg#station, box: ["${first + pitch * (item - 1) - 3.2}", 64.8, 6.4, 6.4]}
          - {shape: circle, fill: navy, box: ["${first + pitch * steps - 1.2}", 66.8, 2.4, 2.4]}
          - if: type == "line"
            repeat: [red, green]
            shape: circle
            fill: ${item}
            box: ["${first + pitch * (item_index - 1) - 1.2}", 66.8, 2.4, 2.4]

  mission-card:
    extends: card-face
    fields: {color: green, icon: mission, steals: false}
    draw:
      - {id: caption, text: Mission}
      - id: rule
        box: [4.5, "${steals ? 68.8 : 74.6}", 54.5, "${steals ? 7.8 : 10.8}"]
        font-size: "${steals ? 8.5 : 9.5}"
      - if: steals
        stack:
          - {shape: rect, fill: pale_red, box: [0, 76.8, 63.5, 12.1]}
          - text: "**Once,** show this card, play only a Battle, and **win it without a duel.**"
            font-size: 8.5
            min-font-size: 7
            valign: center
            box: [4.5, 77.2, 54.5, 8.6]
          - {shape: rect, fill: white, radius: 2.5, box: [18, 17.6, 42.4, 5]}
          - {text: "${flavor}", italic: true, color: steel, font-size: 8.5, min-font-size: 6, align: center, valign: center, box: [19, 17.6, 40.4, 5]}
      - {if: not steals, text: "${flavor}", italic: true, color: steel, font-size: 8.5, min-font-size: 6, valign: center, box: [4.5, 69.8, 54.5, 5]}
      - box: [3, 46.3, 57.5, 21]
        with: {wanted: "${camera + ticket + pretzel}"}
        align: center
        valign: center
        row:
          - repeat: souvenirs
            as: kind
            if: fields[kind.id]
            row:
              - {repeat: "${fields[kind.id]}", use: stamp, width: "${min(18.4, 57 / wanted)}", rotate: "${(item + kind_index) % 2 ? -4 : 3}"}

  stamp:
    size: 22x25mm
    draw:
      - {image: art/things.svg#stamp, color: "${kind.color}"}
      - {image: "art/things.svg#${kind.icon}", box: [3.8, 4.3, 14.4, 12]}
      - {text: "${kind.title}", weight: black, font-size: 9.5, min-font-size: 7.5, align: center, valign: center, box: [2.5, 17.3, 17, 4.6]}

  end-card:
    extends: card-face
    fields: {color: purple, icon: flag, fold: 72}
    draw:
      - {id: picture, remove: true}
      - {id: caption, text: End station}
      - {id: rule, font-size: 8.5, box: [4.5, 73.2, 54.5, 12.2]}
      - id: details
        stack:
          - {shape: rect, fill: pale_purple, box: [0, 16, 63.5, 57]}
          - box: [17.5, 18.3, 42, 6]
            gap: 1.5
            valign: center
            row:
              - {use: badge, width: 6}
              - {text: "${row('liveries', line).title}", weight: medium, font-size: 9, min-font-size: 6, grow: 1}
              - {text: "${grid}", weight: black, font-size: 14}
          - {use: end-locator, with: {focus: "${line}", references: 54}, box: [3.4, 24.6, 56, 45.7]}

  end-locator:
    extends: locator
    draw:
      - id: marks
        with: {end: "${row('stations', station)}"}
        stack:
          - {shape: circle, fill: navy, stroke: white, stroke-width: 4, box: ["${end.x - 24}", "${end.y - 24}", 48, 48]}
          - {image: art/things.svg#icon-flag, color: white, box: ["${end.x - 11}", "${end.y - 14}", 26, 28]}

  deck-back:
    size: poker
    draw:
      - {image: "art/backs.svg#${pattern}", bleed: 3}
      - box: [5.75, 28, 52, 33]
        rotate: -8
        stack:
          - {image: art/backs.svg#plate, color: "${plate}"}
          - {use: wordmark, box: [7, 3, 38, 19.5]}
          - {id: deck, color: white, bold: true, font-size: 10.5, min-font-size: 7, align: center, valign: center, box: [4, 24.5, 44, 6], text: Play}

  play-back:
    extends: deck-back
    fields: {pattern: play, plate: navy}

  mission-back:
    extends: deck-back
    fields: {pattern: mission, plate: "#0A5C3B"}
    draw: [{id: deck, text: Mission}]

  end-back:
    extends: deck-back
    fields: {pattern: end, plate: "#5E2679"}
    draw: [{id: deck, text: End station}]
