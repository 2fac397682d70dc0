# The parts of a playtest's report. Every word comes with the figures, so there is
# nothing here to translate. A place along a chart's axis runs from 0 to 1, over a
# `plot` of so many millimetres.
templates:
  report-title:
    extends: book-style
    draw:
      - padding: [6, 7]
        gap: 1.8
        radius: 3.5
        fill: ${theme.tint}
        column:
          - {text: "${label}", font-size: 8.5, weight: black, letter-spacing: 0.6, color: "${theme.accent}"}
          - {text: "${game.title}", font: "${theme.heading_font}", font-size: 26, bold: true, optional: true}
          - {text: "${facts}", font-size: 10.5, weight: medium, optional: true}

  report-heading:
    extends: book-style
    draw:
      - {text: "${words}", font: "${theme.heading_font}", font-size: 14, bold: true, color: "${theme.accent}"}

  report-finding:
    extends: book-style
    fields:
      hue: '${verdict == "holds" ? "#22705C" : verdict == "fails" ? "#B3263E" : verdict == "unsure" ? "#8A5A00" : "#40479B"}'
      is_loud: ${verdict in ["fails", "differs"]}
    draw:
      - gap: 3.5
        valign: top
        padding: [0.6, 0]
        row:
          - width: 18
            height: 4.8
            radius: 2.4
            fill: '${is_loud ? hue : mix(hue, "white", 0.88)}'
            stack:
              - {text: "${upper(verdict)}", font-size: 7, weight: black, color: '${is_loud ? "white" : hue}', align: center, valign: center}
          - grow: 1
            line-height: 1.3
            column:
              - {text: "${claim}", font-size: 10, bold: true, optional: true}
              - {text: "${detail}", font-size: 9, color: "${theme.muted}", optional: true}

  report-note:
    extends: book-style
    font-size: 9
    line-height: 1.3
    draw:
      - gap: 2.5
        valign: top
        row:
          - {if: term, text: "${term}", width: 30, bold: true, optional: true}
          - {if: not term, width: 1.3, height: 4, stack: [{shape: circle, box: [0, 1.5, 1.3, 1.3], fill: "${theme.accent}"}]}
          - {text: "${words}", grow: 1, optional: true}

  report-key:
    extends: book-style
    draw:
      - gap: 7
        row:
          - repeat: ${keys}
            gap: 1.8
            valign: center
            row:
              - width: 6
                height: 3
                stack:
                  - {if: item.mark == "interval", shape: M0 .5v2M0 1.5H6M6 .5v2, stroke: "${theme.ink}", stroke-width: 0.3}
                  - {if: item.mark == "spread", shape: M0 3V2h1.8v1zM2.1 3V0h1.8v3zM4.2 3V1.3H6V3z, fill: '${mix(theme.accent, "white", 0.45)}'}
                  - {if: item.mark == "mean", shape: circle, box: [4.2, 0.6, 1.8, 1.8], fill: "${theme.ink}"}
                  - {if: item.mark == "was", shape: rect, box: [0, 0.9, 6, 1.2], stroke: "#666", stroke-width: 0.25, fill: none}
              - {text: "${item.words}", font-size: 8, color: "${theme.muted}"}

  report-header:
    extends: book-style
    draw:
      - column:
          - {text: "${title}", font: "${theme.heading_font}", font-size: 10.5, bold: true, optional: true}
          - height: 5.5
            font-size: 7
            color: ${theme.muted}
            row:
              - {text: "", width: "${labels}"}
              - width: ${plot}
                stack:
                  - {repeat: "${ticks}", text: "${item.label}", box: ["${item.at * plot - 10}", 0, 20, 5.5], align: center, valign: center, optional: true}
              - {text: "", grow: 1}
              - {repeat: "${cells}", text: "${item.words}", width: "${item.width}", align: end, valign: center, optional: true}
          - {shape: rect, height: 0.3, fill: "${theme.accent}"}

  report-grid:
    draw:
      - {repeat: "${ticks}", shape: line, box: ["${item.at * plot}", 0, 0, 100%], stroke: "${theme.rule}", stroke-width: 0.2}

  report-group:
    extends: book-style
    draw:
      - height: 5.5
        padding: [0, 1.5]
        fill: ${theme.tint}
        stack:
          - {text: "${label}", font-size: 8, bold: true, color: "${theme.accent}", valign: center, optional: true}

  report-row:
    extends: book-style
    font-size: 8
    draw:
      - height: ${height}
        row:
          - width: ${labels}
            padding: [0, 2, 0, 1.5]
            stack:
              - {text: "${label}", min-font-size: 6, line-height: 1, valign: center, optional: true}
          - width: ${plot}
            stack:
              - {use: report-grid}
              - use: '${now.bars ? "report-spread" : "report-bar"}'
          - {text: "", grow: 1}
          - repeat: ${cells}
            text: ${item.words}
            width: ${item.width}
            bold: ${item_index == 1 or stands_out and item_index != 2}
            color: '${item_index == 1 or stands_out and item_index != 2 ? theme.ink : theme.muted}'
            align: end
            valign: center
            optional: true

  report-bar:
    draw:
      - {if: now.at > 0, shape: rect, box: [0, 0.9, "${now.at * plot}", 3.2], fill: '${mix(theme.accent, "white", 0.35)}'}
      - if: now.high > now.low
        shape: M${now.low * plot} 1.5v2M${now.low * plot} 2.5H${now.high * plot}M${now.high * plot} 1.5v2
        stroke: ${theme.ink}
        stroke-width: 0.3
      - {if: was, shape: "M0 4.4H${was.at * plot}v1H0z", stroke: "#666", stroke-width: 0.2, fill: white}

  report-spread:
    fields:
      floor: ${height - 1.2}
    draw:
      - {shape: "${now.bars}", view: [100, 100], box: [0, 0.8, 100%, "${floor - 0.8}"], fill: '${mix(theme.accent, "white", 0.45)}'}
      - {if: was, shape: "${was.bars}", view: [100, 100], box: [0, 0.8, 100%, "${floor - 0.8}"], stroke: "#555", stroke-width: 0.15, fill: none}
      - {if: was, shape: circle, box: ["${was.at * plot - 0.8}", "${floor - 0.8}", 1.6, 1.6], fill: white, stroke: "#666", stroke-width: 0.25}
      - {shape: "M${now.low * plot} ${floor}H${now.high * plot}", stroke: "${theme.ink}", stroke-width: 0.4}
      - {shape: circle, box: ["${now.at * plot - 0.9}", "${floor - 0.9}", 1.8, 1.8], fill: "${theme.ink}"}
