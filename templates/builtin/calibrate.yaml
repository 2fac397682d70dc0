# The two sides of the calibration sheet, each 180 × 250 mm in the middle of its page.
# The front's lines are symmetric, so they lie behind the scales for either flip.
#
# A reading is where a point of the front falls on the back, which is where the back
# must move to. A and B are 114.6 mm from the middle and run opposite ways: a shift
# cancels out of their sum, and each degree adds 4 mm to it.
templates:
  calibrate-side:
    color: "#25234a"
    font-size: 11
    min-font-size: 8
    line-height: 1.3
    draw:
      - align: center
        valign: center
        column: [{use: "${side}", width: 180, height: 250, rotate: "${turn}"}]

  calibrate-front: {extends: calibrate-side, fields: {side: calibrate-lines, turn: 0}}
  # The press turns a back upside down for the short edge. This undoes that, as the
  # offset is right and down on the page.
  calibrate-back: {extends: calibrate-side, fields: {side: calibrate-scales, turn: '${flip == "short" ? 180:0}'}}

  calibrate-lines:
    draw:
      - {shape: M90 2V19M90 103V147M68 125H112M90 231V248, stroke: black, stroke-width: 0.3}
      - box: [0, 26, 180, 74]
        gap: 5
        column:
          - {text: Calibrate your printer, font: serif, bold: true, font-size: 24}
          - {shape: rect, height: 0.7, fill: "#f4b63f"}
          - gap: 3
            valign: top
            row:
              - {use: calibrate-step, with: {number: 1}, width: 7, height: 7}
              - grow: 1
                gap: 1.5
                column:
                  - if: flip == "long"
                    text: "**Print both pages on one sheet** of plain paper: two-sided, flipped on the long edge, at actual size (100%)."
                  - if: flip == "short"
                    text: "**Print both pages on one sheet** of plain paper: two-sided, flipped on the short edge, at actual size (100%)."
                  - text: Use the printer, the tray and the program that you will use for the kit.
      - box: [0, 154, 180, 72]
        gap: 7
        column:
          - gap: 3
            valign: top
            row:
              - {use: calibrate-step, with: {number: 2}, width: 7, height: 7}
              - grow: 1
                gap: 3
                column:
                  - {text: "The top ruler must be **${inches * 25} mm** long. If not, turn off “fit to page”.", with: {inches: 6}}
                  - {use: guide-ruler, with: {inches: 6}, width: 154.4, height: 13}
          - gap: 3
            valign: top
            row:
              - {use: calibrate-step, with: {number: 3}, width: 7, height: 7}
              - {text: "**Turn the sheet over** and hold it against a window or a lamp, so that the black lines show through.", grow: 1}

  calibrate-scales:
    draw:
      - mirror: false
        stack:
          - {use: calibrate-across, box: [70, 5, 40, 9], with: {name: A, way: 1}}
          - {use: calibrate-across, box: [70, 105, 40, 9], with: {name: X, way: 1}}
          - {use: calibrate-down, box: [101, 105, 14, 40]}
          - {use: calibrate-across, box: [70, 232.6, 40, 9], with: {name: B, way: -1}}
      - box: [0, 26, 180, 74]
        gap: 5
        column:
          - {text: Read from this side, font: serif, bold: true, font-size: 24}
          - {shape: rect, height: 0.7, fill: "#f4b63f"}
          - gap: 3
            valign: top
            row:
              - {use: calibrate-step, with: {number: 4}, width: 7, height: 7}
              - grow: 1
                gap: 1.5
                column:
                  - text: "**Read where the line from the front crosses each scale:** X, Y, A and B. Keep the plus or minus sign. The smallest step is 0.5."
                  - text: If all four read 0, the backs line up and there is nothing to change.
      - box: [0, 150, 180, 79]
        gap: 4.5
        column:
          - gap: 3
            valign: top
            row:
              - {use: calibrate-step, with: {number: 5}, width: 7, height: 7}
              - grow: 1
                stroke: "#9896ab"
                radius: 2
                padding: [1, 3]
                table:
                  - height: 9
                    bold: true
                    align: center
                    fill: "#eeeef7"
                    row: [{text: "", width: 62}, {text: "${item}", repeat: [X, Y, (A + B) ÷ 4], grow: 1}]
                  - {row: [{text: Your readings}], height: 11}
                  - {row: [{text: Add the offset of this sheet}, {text: "${item}", repeat: "${before}", align: center}], height: 11}
                  - {row: [{text: Your new offset, bold: true}], height: 11}
          - gap: 3
            valign: top
            row:
              - {use: calibrate-step, with: {number: 6}, width: 7, height: 7}
              - grow: 1
                gap: 1.5
                column:
                  - text: "**Type the three numbers** when you build a kit, or calibrate again with them to check. For example:"
                  - {text: "${example}", font-size: 12, weight: medium}

  calibrate-step:
    draw:
      - {shape: circle, fill: "#40479b"}
      - {text: "${number}", weight: black, color: white, line-height: 1, align: center, valign: center}

  # A scale from −10 to 10 mm, with 0 in the middle of a box 40 mm wide.
  calibrate-across:
    color: black
    font-size: 7
    min-font-size: 7
    line-height: 1
    draw:
      - {text: "${name}", box: [0, 3.5, 7, 6], font-size: 14, weight: black, align: center, valign: center}
      - repeat: 41
        shape: M${9.5 + item / 2} 9v-${item % 10 == 1 ? 5.5:(item % 2 == 1 ? 3.6:2)}
        stroke-width: 0.15
      - repeat: [-10, -5, 0, 5, 10]
        with: {label: '${item > 0 ? "+":(item < 0 ? "−":"")}${abs(item)}'}
        text: ${label}
        box: ["${16 + item * way}", 0.4, 8, 2.8]
        align: center
        valign: center

  calibrate-down:
    color: black
    font-size: 7
    min-font-size: 7
    line-height: 1
    draw:
      - {text: "${name}", with: {name: Y}, box: [0, 32, 6, 6], font-size: 14, weight: black, align: center, valign: center}
      - repeat: 41
        shape: M0 ${9.5 + item / 2}h${item % 10 == 1 ? 5.5:(item % 2 == 1 ? 3.6:2)}
        stroke-width: 0.15
      - repeat: [-10, -5, 0, 5, 10]
        with: {label: '${item > 0 ? "+":(item < 0 ? "−":"")}${abs(item)}'}
        text: ${label}
        box: [5.5, "${18.6 + item}", 6, 2.8]
        align: center
        valign: center
