kitpress: 1
title: Charlotte Future
summary: Build a city where the right things stand side by side.
credits:
  - An unofficial reconstruction of the Charlotte Future City-Building Game, © 2020 City of Charlotte.
  - Original design by Michael Jan Zytkow, with graphics by him and Yoel Kidd. The words and art here are new.
lang: en
players: {min: 2, max: 4, default: 4}
model: charlotte-future
include: [city.yaml, goals.yaml, cards.yaml, aids.yaml, figures.yaml, example.yaml, box.yaml]
rulebook: {file: rules.md, columns: 2}
theme: {color: "#24499A", heading-font: sans, cover: cover}

settings:
  turns: 11
  fair_seats: true              # a full table plays one turn fewer if the cards would run short
  take: 2                       # cards a turn
  discard: {two: 2, more: 1}    # with two players, and with more
  city: 4                       # cards across and down
  piles: 3
  rows: 2                       # flipped cards below each pile
  bonuses: 3                    # bonus cards in play
  points: {within: 5, adjacent: 10, most: 6, each: 2}

colors:
  ink: "#1B2A4E"
  paper: "#FFFCF5"
  blue: "#24499A"
  ice: "#DCECFA"
  gold: "#FFCB47"
  green: "#12805C"
  brick: "#C9533F"
  line: "#C9CFDC"

symbols:
  <live>: art/signs.svg#mark-live
  <work>: art/signs.svg#mark-work
  <play>: art/signs.svg#mark-play
  <project>: art/signs.svg#mark-project

components:
  cards:
    title: Playing cards
    template: city-side
    back: policy-side
    two-sided: true
    from: city-sides
    fields:
      title: ${row("sites", site).title}
      category: ${row("sites", site).category}
      policy: ${row("pairing", id).policy}

  bonus-cards:
    title: Bonus cards
    template: bonus-front
    back: bonus-back
    two-sided: true
    items:
      - {id: live, front: most-live, back: each-work}
      - {id: work, front: most-work, back: each-play}
      - {id: play, front: most-play, back: each-live}
      - {id: variety, front: each-project, back: place-variety}
      - {id: projects, front: most-projects, back: project-variety}

  player-aid:
    title: Player aid
    template: aid-turn
    back: aid-scoring
    two-sided: true

  score-sheets:
    title: Score sheet
    kind: sheet
    template: score-sheet

  box:
    title: Tuck box
    kind: box
    holds: [cards, bonus-cards]
    template: box-front
    back: box-back
    side: box-side

tables:
  pairing:
    generate: {model: pairing}

  # Whether a full table leaves too few cards for the market, and so stops early.
  endings:
    - id: full-table
      spare: ${count("cards") - game.max_players * settings.turns * settings.take}
      runs_dry: ${spare < settings.piles * (settings.rows + 1)}
      is_early: ${settings.fair_seats and runs_dry and settings.turns > 1}

rules:
  - {id: counts, setting: [turns, take, piles, rows], min: 1, max: 200}
  - {id: scores, setting: [points.within, points.adjacent, points.most, points.each], min: 1, max: 200}
  - {id: bonuses-in-play, setting: bonuses, min: 0}
  - id: deck-lasts
    check: count("cards") >= players * settings.turns * settings.take
    message: >-
      ${players} players × ${settings.turns} turns × ${settings.take} cards =
      ${players * settings.turns * settings.take} cards, but the deck has ${count("cards")}
  - id: market-is-dealt
    check: count("cards") >= settings.piles * (settings.rows + 1)
    message: >-
      the market needs ${settings.piles} piles × (${settings.rows} rows + 1) =
      ${settings.piles * (settings.rows + 1)} cards, but the deck has ${count("cards")}
  - id: enough-bonus-cards
    check: count("bonus-cards") >= settings.bonuses
    message: a game uses ${settings.bonuses} bonus cards, but the box has ${count("bonus-cards")}
  - id: joining-pays
    check: settings.points.adjacent > settings.points.within and settings.points.within > 0
    message: >-
      a joined policy (${settings.points.adjacent}) must score more than one that is
      apart (${settings.points.within}), and that more than 0
  - id: room-for-every-pick
    check: settings.city * settings.city + count("policies") >= settings.turns * settings.take
    message: >-
      a player takes ${settings.turns} × ${settings.take} = ${settings.turns * settings.take} cards, but has room for
      ${settings.city} × ${settings.city} sites + ${count("policies")} policies = ${settings.city * settings.city + count("policies")}
  - {id: known-category, of: sites, refers: category, to: categories}
  - {id: known-site, of: cards, refers: site, to: sites}
  - {id: known-policy, of: cards, refers: policy, to: policies}
  - {id: known-group, of: bonuses, refers: group, to: categories}
  - {id: known-front, of: bonus-cards, refers: front, to: bonuses}
  - {id: known-back, of: bonus-cards, refers: back, to: bonuses}
