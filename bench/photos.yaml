kitpress: 1
title: Bench

templates:
  card:
    size: poker
    draw:
      - {image: "${picture}", fit: cover}

components:
  cards:
    template: card
    data: cards.csv
