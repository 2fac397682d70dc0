components:
  pawns:
    title: Pawns
    kind: standees
    template: pawn
    items:
      - {id: red, color: red, symbol: triangle, figure: traveller}
      - {id: blue, color: blue, symbol: square, figure: traveller-cap}
      - {id: green, color: green, symbol: star, figure: traveller-camera}
      - {id: purple, color: purple, symbol: circle, figure: traveller-wheels}

  barriers:
    title: Barriers
    kind: standees
    template: barrier
    count: 4
    fields: {icon: roadworks}

  # A mission asks for a souvenir in the field named for its id.
  souvenirs:
    title: Souvenirs
    kind: tokens
    template: souvenir
    count: 3
    items:
      - {id: camera, title: Camera, icon: camera, color: pale_blue}
      - {id: ticket, title: Ticket, icon: ticket, color: pale_red}
      - {id: pretzel, title: Pretzel, icon: pretzel, color: pale_gold}

  path-blocks:
    title: Path blocks
    kind: tokens
    template: path-block
    count: 8

  box:
    title: Card box
    kind: box
    holds: [end-cards, mission-cards, play-cards]
    template: box-front
    back: box-back
    side: box-side
