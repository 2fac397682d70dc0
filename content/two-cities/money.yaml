tables:
  # The notes that make change, and how many the bank needs for each mover.
  small-notes:
    fields:
      worth: ${value * per_mover}
    items:
      - {id: em-1, value: 1, per_mover: 5, words: One Em, note: The Em is the game’s invented currency, vignette: lamplight, color: "#55626a"}
      - {id: em-5, value: 5, per_mover: 3, words: Five Ems, vignette: cycling, color: "#35793f"}
      - {id: em-10, value: 10, per_mover: 6, words: Ten Ems, vignette: tramway, color: "${colors.red}"}
      - {id: em-20, value: 20, per_mover: 6, words: Twenty Ems, vignette: harbour, color: "#7b3f83"}
      - {id: em-50, value: 50, per_mover: 4, words: Fifty Ems, vignette: ballooning, color: "#a5630a"}
      - {id: em-100, value: 100, per_mover: 9, words: One hundred Ems, vignette: gables, color: "${colors.teal}"}

components:
  money:
    title: Banknotes
    kind: money
    template: banknote
    from: small-notes
    count: ${per_mover * settings.movers}
    items:
      # The largest note makes up the rest of a mover's paydays: one a lap, and one to start.
      - id: em-500
        value: 500
        earnings: ${(settings.laps + 1) * (settings.salary.blue + settings.salary.red) / 2}
        per_mover: ${max(0, ceil((earnings - sum("small-notes", "worth")) / value))}
        words: Five hundred Ems
        vignette: dome
        color: ${colors.blue}

  # Every four movers are a blue and a red in each city. Of those left over, the
  # second starts in City B, and an odd one out is red.
  counters:
    title: Counters
    kind: tokens
    template: counter
    for: {number: "${settings.movers}"}
    fields:
      color: "${number % 2 == 1 and number < settings.movers ? 'blue' : 'red'}"
      left_over: ${number > settings.movers - settings.movers % 4}
      home: "${(left_over ? number % 4 != 2 : number % 4 in [1, 2]) ? 'a' : 'b'}"

templates:
  banknote:
    size: 65x35mm
    background: ${mix(color, "white", 0.91)}
    fields:
      tint: ${mix(color, "white", 0.58)}
      hairline: ${mix(color, "white", 0.8)}
    draw:
      - {image: art/money.svg#engraving, if: game.ink == "full", color: "${hairline}"}
      - {image: art/money.svg#rosette, if: game.ink == "full", box: [6.5, 4.5, 25, 25], color: "${mix(color, 'white', 0.72)}", fill: white}
      - {image: art/money.svg#skyline, if: game.ink == "full", box: [0, 19.5, 65, 10], color: "${tint}"}
      - {shape: rect, box: [0, 27.4, 65, 7.6], fill: "${color}"}
      - {image: art/money.svg#braid, if: game.ink == "full", box: [0, 32.4, 65, 2], color: "${tint}"}
      - {image: art/money.svg#braid, if: game.ink == "full", box: [0, 0.6, 65, 2], color: "${tint}"}
      - {image: "art/money.svg#${vignette}", box: [36.3, 2.6, 26, 29.94], color: "${color}", fill: "${tint}"}
      - {text: Bank of the Two Cities, box: [3, 3, 33, 4.4], color: ink, font: serif, bold: true, font-size: 7, min-font-size: 6, line-height: 1, align: center, valign: center}
      - text: ${value}
        box: [3, 7.6, 32, 15.4]
        color: ${color}
        outline: {color: white, width: 0.5}
        font: serif
        bold: true
        font-size: 41
        min-font-size: 20
        line-height: 1
        align: center
        valign: center
      - {text: "${words}", box: [3, 28, 32, 4], color: white, weight: black, font-size: 8.5, min-font-size: 6, align: center, valign: center}

  counter:
    size: 18mm
    shape: circle
    background: ${mix(colors[color], "white", 0.75)}
    draw:
      - {image: "art/marks.svg#counter-${color}", box: [0.5, 0.5, 17, 17]}
      - {shape: rect, if: "number in [6, 9]", box: [7.4, 12.3, 3.2, 0.6], fill: white}
      - {text: "${number}", box: [4, 4, 10, 10], color: white, weight: black, font-size: 20, min-font-size: 12, align: center, valign: center}
