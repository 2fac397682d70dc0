# The cover, and the pictures of the rulebook.

templates:
  cover:
    size: 180x60mm
    background: paper
    color: ink
    draw:
      - {shape: rect, fill: {linear: [ice, paper]}}
      - {image: art/covers.svg#panorama, box: [0, 18, 180, 42]}
      - {image: art/signs.svg#crown, box: [6, 5, 13, 10], color: gold}
      - {text: "${game.title}", box: [21.5, 3.5, 93, 13], weight: black, font-size: 34, min-font-size: 20, line-height: 1, valign: center}
      - {text: "${game.summary}", box: [118, 4, 56, 12], color: blue, weight: medium, font-size: 11, min-font-size: 8, valign: center}

  # Some card of `kind_id`; `key` chooses which.
  some-card:
    size: small square
    draw:
      - piece: cards/${pick(values("cards", "id", "site == kind_id"), key)}
        stroke: line

  some-policy:
    size: small square
    draw:
      - {use: policy-side}
      - {shape: rect, stroke: line, stroke-width: 0.5}

  # A cell of a grid of sites. Its `item` is a site, `built` for any card, `free`, `barred` or blank.
  square:
    fields:
      is_printed: ${item in distinct("cards", "site")}
    draw:
      - {if: is_printed, use: some-card, with: {kind_id: "${item}", key: "${index}"}}
      - {if: not is_printed, use: emblem}
      - {if: item == "built", piece: "cards/${rows('cards')[index * 23 % len(rows('cards'))].id}", stroke: line}
      - if: item == "free"
        padding: 0.8
        stack:
          - {shape: rect, fill: "#D5F0E6", stroke: green, stroke-width: 0.4, dash: [1.2, 0.8], radius: 1.5}
          - {shape: M3 5.2L4.5 6.7 7.2 3.5, view: [10, 10], mirror: false, stroke: green, stroke-width: 1.1, cap: round, join: round}
      - if: item == "barred"
        shape: M3.7 3.7L6.3 6.3M6.3 3.7L3.7 6.3
        view: [10, 10]
        stroke: brick
        stroke-width: 1.1
        cap: round

  # The table at the start of a game.
  market:
    size: 96x115mm
    color: ink
    fields:
      side: ${min(25, 78 / settings.piles - 2, 102 / (settings.rows + 2) - 1.5)}
      step: ${side + 2}
    draw:
      - {shape: rect, fill: ice, radius: 3}
      - repeat: ${min(settings.bonuses, settings.piles)}
        piece: bonus-cards/${rows("bonus-cards")[item - 1].id}
        side: '${item % 2 == 0 ? "back" : "front"}'
        box: ["${13 + (item - 1) * step}", 3.5, "${side}", "${side}"]
      - repeat: ${settings.piles}
        box: ["${13 + (item - 1) * step}", "${side + 8}", "${side + 1.2}", "${side + 1.2}"]
        stack:
          - {shape: rect, repeat: [1.2, 0.8, 0.4], as: depth, box: ["${depth}", "${depth}", "${side}", "${side}"], fill: white, stroke: ink, stroke-width: 0.1}
          - {use: some-policy, box: [0, 0, "${side}", "${side}"], with: {policy: "${rows('policies')[item * 3 % count('policies')].id}"}}
      - repeat: ${settings.piles * settings.rows}
        piece: cards/${rows("cards")[item * 37 % len(rows("cards"))].id}
        box:
          - ${13 + (item - 1) % settings.piles * step}
          - ${2 * side + 13 + floor((item - 1) / settings.piles) * (side + 1.5)}
          - ${side}
          - ${side}
      - {use: pin, with: {number: 3}, box: [3, "${side / 2}", 7, 7]}
      - {use: pin, with: {number: 1}, box: [3, "${side * 1.5 + 4.5}", 7, 7]}
      - {use: pin, with: {number: 2}, box: [3, "${side * 2 + 9 + settings.rows * (side + 1.5) / 2}", 7, 7]}

  # Every kind, under its category.
  legend:
    color: ink
    draw:
      - gap: 2.5
        row:
          - repeat: categories
            as: group
            grow: "${count('sites', 'category == group.id') > 5 ? 2 : 1}"
            fill: ${group.tint}
            radius: 2
            padding: 2
            gap: 1.5
            column:
              - gap: 1.5
                valign: center
                row:
                  - {image: "art/signs.svg#symbol-${group.id}", width: 6}
                  - {text: "${group.title}", weight: black, font-size: 12, min-font-size: 8, grow: 1}
              - wrap: true
                row:
                  - repeat: ${values("sites", "id", "category == group.id")}
                    as: site
                    width: "${count('sites', 'category == group.id') > 5 ? '49.9%' : '100%'}"
                    height: 10.5
                    gap: 1
                    valign: center
                    row:
                      - {use: badge, width: 8.5}
                      - {text: "${row('sites', site).title}", bold: true, font-size: 8, min-font-size: 6.5, line-height: 1.05, grow: 1}

  # Where the next card may go, in a city that has reached its width.
  placements:
    draw:
      - if: settings.city == 4
        gap: 1.5
        align: center
        column:
          - width: 84
            column:
              - repeat:
                  - ["", free, free, free, barred, ""]
                  - [barred, built, built, built, free, ""]
                  - ["", free, free, built, built, barred]
                  - ["", "", barred, free, free, ""]
                as: street
                grid: ${street}
                cell: square
                columns: 6
                height: 14
          - text: This city is already four cards wide, so it cannot spread sideways. Touching at a corner is not enough.
            italic: true
            font-size: 8.5
            align: center

  # The first policy, met in three ways.
  joinings:
    color: ink
    fields:
      needs: ${rows("policies")[0].needs}
      others: ${values("sites", "id", "id not in needs[0] and id not in needs[1] and id not in needs[2]")}
      between: '${others ? others[-1] : ""}'
    draw:
      - gap: 2
        valign: bottom
        row:
          - repeat:
              - {sites: ["", "", "", "${needs[1][0]}", "${needs[2][0]}", "${needs[0][0]}"], joined: true}
              - {sites: ["", "${needs[0][-1]}", "", "", "${needs[1][-1]}", "${needs[2][-1]}"], joined: true}
              - {sites: ["${needs[0][0]}", "${needs[1][0]}", "", "", "${between}", "${needs[2][0]}"], joined: false}
            as: way
            grow: 1
            stroke: line
            radius: 2
            padding: [2, 1]
            gap: 1
            align: center
            column:
              - {grid: "${way.sites}", cell: emblem, columns: 3, gap: 0.4, width: 24.2, height: 16}
              - {if: way.joined, text: "Joined: ${settings.points.adjacent}", bold: true, font-size: 9}
              - {if: not way.joined, text: "Apart: ${settings.points.within}", bold: true, font-size: 9}

  # A card too small to read, shown by its badge.
  emblem:
    draw:
      - if: "item in values('sites', 'id')"
        with: {site: "${item}"}
        fill: ${row("categories", row("sites", item).category).tint}
        stroke: line
        stack: [{use: badge}]

  # What a full table does when the cards would run short.
  full-table:
    fields:
      ending: ${row("endings", "full-table")}
    draw:
      - if: ending.is_early or ending.runs_dry and game.max_players == 4
        fill: ice
        radius: 2
        padding: [2, 3]
        gap: 1
        column:
          - {use: early-end, if: ending.is_early}
          - if: ending.is_early
            text: >-
              This is our own variant. The original goes on to turn ${settings.turns}, but the cards then run short,
              and in simulated games those who play last win far less often.
          - if: not ending.is_early
            text: >-
              **With four players** the cards nearly run out, and in simulated games the first seat has an edge.
              For a rematch, let the lowest scorer start.

  summary:
    draw:
      - gap: 4
        row:
          - {use: steps, grow: 1}
          - {use: outcomes, grow: 1}

  # One line of the policy reference.
  reference:
    color: ink
    draw:
      - fill: "${goal_index % 2 == 1 ? colors.ice : 'white'}"
        padding: [1, 2]
        gap: 2
        valign: center
        row:
          - {image: "art/policies.svg#${goal.art}", width: 13}
          - {text: "${goal.title}", width: 40, weight: black, font-size: 9.5, min-font-size: 7, line-height: 1.05}
          - repeat: ${goal.needs}
            as: need
            grow: "${need_index == 3 ? 1.3 : 1}"
            column:
              - repeat: ${need}
                as: site
                gap: 1
                valign: center
                font-size: 8.5
                min-font-size: 7
                line-height: 1
                row:
                  - {use: badge, width: "${len(need) > 1 ? 6 : 8}"}
                  - {if: site_index == 1, text: "${row('sites', site).title}", grow: 1}
                  - {if: site_index > 1, text: "*or* ${row('sites', site).title}", grow: 1}
