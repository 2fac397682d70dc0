# The panels of the tuck box, which take their size from the cards.

templates:
  box-front:
    background: ice
    color: ink
    draw:
      - {image: art/covers.svg#uptown, box: [0, 44%, 100%, 56%], fit: cover, focus: bottom}
      - box: [6%, 13%, 88%, 31%]   # below the thumb notch
        gap: 0.8
        align: center
        valign: center
        column:
          - {text: "${game.title}", weight: black, font-size: 21, min-font-size: 12, line-height: 1, align: center}
          - {text: "${game.summary}", color: blue, weight: medium, font-size: 8.5, min-font-size: 7, line-height: 1.1, align: center}

  box-back:
    background: ice
    color: ink
    draw:
      - padding: 4.5
        gap: 1.5
        valign: justify
        column:
          - align: justify
            row:
              - {piece: cards, width: 18, stroke: line}
              - {use: some-policy, width: 18, with: {policy: "${rows('policies')[0].id}"}}
              - {piece: bonus-cards, width: 18, stroke: line}
          - text: Choose your policies, then build the homes, workplaces and projects that bring them to life.
            font-size: 9
            min-font-size: 7
            align: center
          - {text: "${game.min_players} to ${game.max_players} players · 40 minutes", color: blue, weight: black, font-size: 10, min-font-size: 7, align: center}
          - {text: "An unofficial reconstruction of a game by the City of Charlotte.", font-size: 6, align: center}

  box-side:
    background: blue
    color: white
    draw:
      - padding: 3
        gap: 1.5
        align: center
        valign: center
        column:
          - {text: "${game.title}", weight: black, font-size: 17, min-font-size: 8, line-height: 1, align: center}
          - gap: 2
            optional: true
            row: [{image: "art/signs.svg#symbol-${item.id}", repeat: categories, color: gold, height: 6}]
