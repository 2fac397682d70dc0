templates:
  pawn:
    size: 21x25mm
    background: "#D3EAE8"
    draw:
      - {image: "art/vehicles.svg#backdrop", box: [0, 0, 21, 16.7], fit: cover, focus: bottom}
      - {image: "${vehicle}", box: [1.5, 3.6, 18, 12.8]}
      - {use: service-badge, box: [1.2, 1.2, 5.2, 5.2]}
      - {shape: rect, box: [0, 16.4, 21, 8.6], fill: ink}
      - text: ${title}
        box: [3, 16.6, 15, 5.4]
        font-size: 7.5
        min-font-size: 5.3
        line-height: 1
        bold: true
        color: cream
        align: center
        valign: center

  marker:
    size: 15x15mm
    shape: circle
    background: ${color}
    draw:
      - {shape: circle, box: [1.3, 1.3, 12.4, 12.4], stroke: cream, stroke-width: 0.3}
      - {image: "${icon}", box: [3.2, 3.2, 8.6, 8.6], color: white}

  chip:
    size: 22x22mm
    shape: circle
    background: ${colors[color]}
    draw:
      - {image: "art/marks.svg#beads", color: '${row("arrow-colors", color).lettering}'}
      - {use: arrow-label, box: [2.75, 2.75, 16.5, 16.5]}

  chip-back:
    size: 22x22mm
    shape: circle
    background: sand
    draw:
      - {image: "art/marks.svg#unknown", box: [5.5, 4.6, 11, 13.1], flip: "${game.direction == 'rtl'}"}

  # The symbol and number that an arrow and its chip share.
  arrow-label:
    size: 11x11mm
    draw:
      - {image: "art/marks.svg#${symbol}", box: [3.95, 0.75, 3.1, 3.1], color: '${row("arrow-colors", color).lettering}'}
      - text: ${number}
        box: [0.8, 3.1, 9.4, 6.6]
        font-size: 16
        min-font-size: 11
        line-height: 1
        bold: true
        underline: ${number in [6, 9, 66, 68, 86, 89, 98, 99]}
        color: ${row("arrow-colors", color).lettering}
        align: center
        valign: center

  street-sign:
    size: 28x12mm
    background: ${colors[zone.color]}
    fields:
      hangs: ${game.direction == "rtl" and axis == "east-west" or label in ["J", "Q"]}
    draw:
      - {image: "art/marks.svg#plate", box: [1.9, 1.7, 15.6, 8.6], color: "${colors[zone.color]}"}
      - text: ${label}
        # Arabic letters hang well below the line, and so do J and Q.
        box: [4, "${hangs ? 0.9 : 1.7}", 11.4, 8.6]
        font: serif
        font-size: "${hangs ? 15 : 18}"
        min-font-size: 10
        line-height: 1
        bold: true
        color: ink
        align: center
        valign: center
      - text: ${zone.title}
        box: [17.8, 2.6, 7.2, 4.4]
        font-size: 9
        min-font-size: 6
        weight: black
        color: ${zone.lettering}
        align: center
        valign: center
      - {image: "art/marks.svg#${axis}", if: label != "", box: [19.6, 6.8, 3.6, 3.6], color: "${zone.lettering}"}
