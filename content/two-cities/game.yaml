kitpress: 1
title: A Tale of Two Cities
summary: Two cities tax differently, and their councils decide what the money buys. Where would you rather live?
lang: en
credits: An unofficial reconstruction of an activity in Compass, the Council of Europe's manual for human rights education (coe.int/compass).
players: {min: 7, max: 13, default: 11} # the three bankers included
model: two-cities
rulebook: {file: rules.md, columns: 2}
theme: {color: teal, heading-font: serif, cover: cover}
include: [board.yaml, cards.yaml, money.yaml, sheets.yaml, figures.yaml]

# Amounts are in Ems; tax rates, benefit and buyback are in percent.
settings:
  movers: ${players - 3}
  salary: {blue: 500, red: 100}
  laps: 20
  short_game: 45 # minutes
  tax: {high_from: 500, low_up_to: 100, a_high: 40, a_low: 10, b: 10, benefit: 10}
  benefit: 30
  buyback: 50
  reserve: 1000
  meeting: {every: 5, minutes: 5}
  beggar: {bin: 50, bottles: 50, gift: 10, bench: 10, park: 20}

colors:
  ink: "#17323f"
  paper: "#fdf8ec"
  cream: "#fbefd5"
  teal: "#0f7774"
  ochre: "#edae2f"
  red: "#bf3e2a"
  blue: "#24509a"
  slate: "#5b6a71"
  mist: "#d9ddde"

symbols:
  <em>: art/marks.svg#em
  <blue>: art/marks.svg#blue
  <red>: art/marks.svg#red
  <forward>: art/marks.svg#forward
  <back>: art/marks.svg#back
  <pause>: art/marks.svg#pause
  <throw>: art/marks.svg#throw

tables:
  # `lettering` stands on `color`; `deep` stands on white.
  cities:
    items:
      - id: a
        name: City A
        letter: A
        color: ${colors.teal}
        lettering: white
        deep: ${colors.teal}
        mid: "#4caca6"
        tint: "#bfe4e2"
        pale: "#e0f4f2"
      - id: b
        name: City B
        letter: B
        color: ${colors.ochre}
        lettering: ${colors.ink}
        deep: "#8a5708"
        mid: "#d08f1b"
        tint: "#f6d697"
        pale: "#fdf4df"

  classes:
    items:
      - {id: blue, name: Blue}
      - {id: red, name: Red}
    fields:
      salary: ${settings.salary[id]}
      benefit: ${floor(salary * settings.benefit / 100)}
      benefit_tax: ${floor(benefit * settings.tax.benefit / 100)}
      rate:
        a: "${salary >= settings.tax.high_from ? settings.tax.a_high : settings.tax.a_low}"
        b: ${settings.tax.b}
      tax:
        a: ${floor(salary * rate.a / 100)}
        b: ${floor(salary * rate.b / 100)}

rules:
  - {id: salaries, setting: [salary.blue, salary.red, tax.high_from], min: 1}
  - {id: amounts, setting: [tax.low_up_to, reserve, beggar.bin, beggar.bottles, beggar.gift, beggar.bench, beggar.park], min: 0}
  - {id: percentages, setting: [tax.a_high, tax.a_low, tax.b, tax.benefit, benefit, buyback], min: 0, max: 100}
  - {id: laps, setting: [laps, meeting.every], min: 1}
  - {id: meeting-length, setting: meeting.minutes, min: 2, max: 60}
  - {id: short-game, setting: short_game, min: 5}
  - id: tax-bands
    of: classes
    each: salary >= settings.tax.high_from or salary <= settings.tax.low_up_to
    message: >-
      City A has no tax rate for ${id}'s salary of ${salary}: it taxes salaries up to
      ${settings.tax.low_up_to} (tax.low_up_to) and from ${settings.tax.high_from} (tax.high_from), and none between
  - id: bands-apart
    check: settings.tax.low_up_to < settings.tax.high_from
    message: City A's tax bands overlap; tax.low_up_to must be less than tax.high_from
  - id: unequal-salaries
    check: settings.salary.blue > settings.salary.red and settings.salary.red > 0
    message: blue must earn more than red, and red more than nothing, but blue earns ${settings.salary.blue} and red ${settings.salary.red}
  - id: enough-movers
    check: settings.movers >= 4
    message: ${players} players leave ${settings.movers} movers, and each city needs a blue and a red one
  - id: enough-money
    check: sum("money", "value") >= settings.movers * (settings.laps + 1) * (settings.salary.blue + settings.salary.red) / 2
    message: >-
      the notes add up to ${sum("money", "value")} Ems, but ${settings.movers} movers can earn
      ${settings.movers * (settings.laps + 1) * (settings.salary.blue + settings.salary.red) / 2} in ${settings.laps} laps
  - id: counter-each
    check: count("counters") == settings.movers
    message: ${settings.movers} movers need a counter each, and there are ${count("counters")}
  - {id: distinct-cards, of: replacements, unique: title}
  - id: costs
    of: replacements
    each: cost >= 0
    message: ${title} costs ${cost}, and a cost cannot be negative
