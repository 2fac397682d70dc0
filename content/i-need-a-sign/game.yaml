kitpress: 1
title: I Need a Sign!
summary: A town with no street names, and a phone that will not stop ringing.
lang: en
credits: >-
  An unofficial reconstruction, with new words and art, of the game that
  Ariel Seoane designed and illustrated for the World Bank Institute.
players: {min: 3, max: 9, default: 5}
model: i-need-a-sign
rulebook: rules.md
theme: {color: "#A8402C", heading-font: serif, cover: cover}
include:
  - services.yaml
  - city.yaml
  - templates/cards.yaml
  - templates/tiles.yaml
  - templates/tokens.yaml
  - templates/sheets.yaml
  - templates/diagrams.yaml

settings:
  timer: 45 # seconds for a director to find the arrow and talk
  calls: {three: 3, four: 2, more: 1} # calls that each player directs in a round, by player count
  calls_each: "${players <= 3 ? settings.calls.three : players == 4 ? settings.calls.four : settings.calls.more}"
  points: {arrival: 1, support: 1}
  success_percent: 50 # of the drivers, for a call to succeed
  tiles_per_color: 3
  arrows_per_tile: 4
  reach: 3 # tiles from the Main Square, each way
  streets: ${3 * settings.reach + 1} # numbers in a set of signs, and as many letters

colors:
  ink: "#3D2B27"
  cream: "#FFFBF0"
  sand: "#F6E4BC"
  table: "#EBE0CF"
  kerb: "#D8BC8C"
  pavement: "#F9EDD2"
  lawn: "#DDE3A6"
  gold: "#F6C95E"
  found: "#EAF0D2"
  lost: "#FBE3D4"
  # Arrows
  black: "#272224"
  orange: "#F7941E"
  purple: "#77399A"
  teal: "#087B7C"
  # Zones
  red: "#C4372B"
  blue: "#235FA8"
  yellow: "#F8CB2E"
  green: "#2E7A3E"

components:
  services:
    title: Service cards
    template: service
    back: service-back
    from: service-list

  chips:
    title: Chips
    kind: tokens
    template: chip
    back: chip-back
    generate: {model: chips}

  pawns:
    title: Vehicles
    kind: standees
    template: pawn
    from: service-list

  markers:
    title: Markers
    kind: tokens
    template: marker
    from: service-list

  signs:
    title: Street signs
    kind: tokens
    template: street-sign
    from: sign-sets

  city-tiles:
    title: City tiles
    kind: tiles
    template: city-tile
    generate: {model: tiles}

  labelled-square:
    title: Labelled Main Square
    kind: tiles
    template: labelled-square
    from: city-tiles
    where: square

  statistics:
    title: City statistics
    kind: sheet
    template: statistics

  score-sheets:
    title: Score sheets
    kind: sheet
    template: score-sheet
    count: ${players}

rules:
  - {id: everyone-directs, setting: [calls.three, calls.four, calls.more], min: 1}
  - {id: points, setting: [points.arrival, points.support], min: 0}
  - id: enough-services
    check: count("services") >= players * settings.calls_each
    message: >-
      ${players} players make ${players * settings.calls_each} calls in a round and a used card stays out,
      but there are only ${count("services")} service cards
  - id: whole-services
    of: services
    each: call != "" and success != "" and failure != ""
    message: ${title} needs a call, a success and a failure to read aloud
  - {id: unique-chips, of: chips, unique: number}
  - id: enough-chips
    check: count("chips") >= players * settings.calls_each
    message: >-
      ${players} players make ${players * settings.calls_each} calls in a round and a used chip stays out,
      but there are only ${count("chips")} chips
  - id: someone-drives
    check: players >= 2
    message: a call needs a director and at least one driver
  - {id: time-to-talk, setting: timer, min: 5, max: 600}
  - {id: success-share, setting: success_percent, min: 1, max: 100}
  - id: enough-letters
    check: settings.streets <= 26
    message: with a reach of ${settings.reach} the letters run out before the streets do
