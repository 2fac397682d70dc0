kitpress: 1
title: Bench

colors: {wind: "#1f6f8b", storm: "#6b3f8f", stone: "#6b6257", leaf: "#3d7a3a"}

symbols:
  <coin>: emblem.svg

templates:
  card:
    size: poker
    background: ${colors[suit]}
    draw:
      - {shape: rect, box: [3.5, 3.5, 56.5, 81.9], fill: white, radius: 3}
      - {text: "${title}", box: [6, 6, 44, 7], bold: true, font-size: 10, min-font-size: 8}
      - {text: "${cost}", box: [51, 6, 6.5, 7], bold: true, font-size: 12, align: end}
      - {image: "${picture}", box: [6, 13, 51.5, 38.625]}
      - {text: "**${lead}** and pay ${cost} <coin> ${body}.", box: [6, 53, 51.5, 30], font-size: 9, min-font-size: 7}

components:
  cards:
    template: card
    data: cards.csv
