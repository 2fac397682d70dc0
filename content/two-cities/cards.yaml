components:
  # `covers` is the square that a card answers. Its `pay`, `move` and `effect`
  # take the place of that square's, and its `text` is for the policy sheet.
  replacements:
    title: Replacement cards
    template: replacement
    back: replacement-back
    for: {city: cities}
    fields:
      scene: art/cards.svg#town
      number: ${sum("squares", "number", "id == covers")}
      had_fee: ${sum("squares", "pay", "id == covers") > 0}
      resale: "${effect == 'fund' ? 0 : floor(cost * settings.buyback / 100)}"
    items:
      - id: park-renovated
        title: Park renovated
        text: A pool, swings and a slide. Beggars find ${settings.beggar.park} under the bench.
        covers: park
        cost: 200
        effect: park
        scene: art/cards.svg#park-renovated
      - id: park-cleaned
        title: Park cleaned up
        text: The litter is gone and the bench is mended.
        covers: park
        cost: 100
        scene: art/cards.svg#park-cleaned
      - id: roads-rebuilt
        title: Roads rebuilt
        text: Dug up and laid again, smooth from end to end.
        covers: roads
        cost: 400
        move: 3
        scene: art/cards.svg#roads-rebuilt
      - id: roads-patched
        title: Roads patched
        text: A quick fix. The holes are back by the next meeting.
        covers: roads
        cost: 200
        effect: temporary
        scene: art/cards.svg#roads-patched
      - id: hospital-full
        title: Hospital fully funded
        text: Falling ill no longer empties your purse.
        covers: hospital
        cost: 600
        pay: 10
        scene: art/cards.svg#hospital-full
      - id: hospital-part
        title: Hospital partly funded
        text: The city and the patient share the bill.
        covers: hospital
        cost: 400
        pay: 30
        scene: art/cards.svg#hospital-part
      - id: school
        title: School reopens
        text: The teachers get their pay rise and call off the strike.
        covers: school
        cost: 400
        effect: throw-again
        scene: art/cards.svg#school
      - id: beach
        title: Beach open to all
        text: The fence comes down. Bring a towel.
        covers: beach
        cost: 100
        scene: art/cards.svg#beach
      - id: cycle-path
        title: Cycle path
        text: More bicycles, fewer cars, and everyone arrives on time.
        covers: traffic
        cost: 150
        scene: art/cards.svg#cycle-path
      - id: pension
        title: Pension scheme
        text: Your father has an income of his own at last.
        covers: pension
        cost: 400
        scene: art/cards.svg#pension
      - id: library
        title: Public library
        text: Borrow any book you like, and stay as long as you please.
        covers: library
        cost: 200
        effect: throw-again
        scene: art/cards.svg#library
      - id: unemployment-fund
        title: Unemployment fund
        text: The city pays ${settings.benefit}% of a salary that is lost.
        covers: job
        cost: 0
        effect: fund
        scene: art/cards.svg#unemployment-fund
      - id: orphanage
        title: Children’s home
        text: A bed, a breakfast and somebody who waits up for them.
        covers: children
        cost: 200
        scene: art/cards.svg#orphanage
      - id: recycling
        title: Recycling centre
        text: The streets are clear. Beggars can earn ${settings.beggar.bottles} for empty bottles.
        covers: rubbish
        cost: 150
        move: 3
        effect: bottles
        scene: art/cards.svg#recycling
      - id: lawyer
        title: Public lawyer
        text: Someone speaks for you in court, whatever you earn.
        covers: court
        cost: 200
        move: 2
        scene: art/cards.svg#lawyer
      - id: theatre
        title: New theatre
        text: Plays and films, just round the corner.
        covers: theatre
        cost: 400
        scene: art/cards.svg#theatre
      - id: shelter
        title: Night shelter
        text: Nobody has to sleep outside. Beggars may move here.
        covers: sleepers
        cost: 200
        effect: shelter
        scene: art/cards.svg#shelter

templates:
  replacement:
    size: 44mm
    background: cream
    draw:
      - {image: "${scene}", box: [0, 0, 44, 28.5], fit: cover, focus: bottom, color: "${city.color}"}
      - {text: "${city.letter}", box: [31.5, 3, 8, 7.6], mirror: false, color: "${city.lettering}", font: serif, bold: true, font-size: 14.5, align: center, valign: center}
      - {image: art/marks.svg#awning, box: [0, 24.2, 44, 17], color: "${city.color}"}
      - {shape: rect, box: [0, 37.1, 44, 6.9], fill: ink}
      - box: [0, 25.1, 44, 14.6]
        color: ${city.lettering}
        bold: true
        # Arabic letters hang lower than Latin ones.
        stack: [{use: caption, with: {order_scale: "${game.direction == 'rtl' ? 0.72 : 0.86}"}}]
      # A card lies face up on the board, where the council must see what it would sell for.
      - id: prices
        box: [3, 37.6, 38, 3.4]
        color: white
        bold: true
        font-size: 8
        min-font-size: 6
        line-height: 1
        gap: 1.5
        valign: center
        row:
          - {if: cost > 0 or effect != "fund", text: "Price ${cost}", grow: 1, align: center}
          - {if: effect != "fund", text: "Resale ${resale}", grow: 1, align: center}
          - {if: effect == "fund", text: "Hold ${settings.reserve}", grow: 1, align: center}
      - {use: square-number, box: [0, 2.6, 12.4, 6.6], mirror: false, with: {tag: red}}

  replacement-back:
    size: 44mm
    background: ${city.pale}
    color: ink
    line-height: 1
    draw:
      - {image: art/marks.svg#card-back, fill: "${city.tint}", color: "${city.mid}"}
      - {shape: rect, box: [0, 35.3, 44, 8.7], fill: "${city.color}"}
      - {text: "${city.name} solves", box: [3, 3.2, 38, 3.4], weight: black, font-size: 7.5, min-font-size: 6, align: center, valign: center}
      - text: ${item.title}
        repeat: ${rows("squares", "id == covers")}
        box: [3, 6.6, 38, 6.4]
        font: serif
        bold: true
        font-size: 10.5
        min-font-size: 7
        align: center
        valign: center
      - {image: art/marks.svg#seal, box: [11, 13, 22, 22]}
      - box: [14, 17, 16, 14]
        with: {held: "${effect == 'fund' and cost == 0}"}
        column:
          - {text: "${held ? 'Reserve' : 'Price'}", height: 3.4, bold: true, font-size: 7.5, min-font-size: 6, align: center, valign: center}
          - {text: "${held ? settings.reserve : cost}", height: 7.4, weight: black, font-size: 21, min-font-size: 10, align: center, valign: center}
          - {text: Ems, height: 3.2, weight: medium, font-size: 7, min-font-size: 6, align: center, valign: center}
      - box: [3, 36, 38, 5]
        color: ${city.lettering}
        bold: true
        font-size: 9.5
        min-font-size: 7
        stack:
          - {if: effect != "fund", text: "Sells back for ${resale}", align: center, valign: center}
          - {if: effect == "fund", text: "Held, not spent", align: center, valign: center}
