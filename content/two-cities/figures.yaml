templates:
  cover:
    size: 180x60mm
    color: ink
    draw:
      - {image: art/cities.svg#masthead, clip: M3 0H177a3 3 0 0 1 3 3V60H0V3a3 3 0 0 1 3-3z}
      - {text: "${game.title}", box: [24, 8, 132, 17], font: serif, bold: true, font-size: 33, min-font-size: 18, align: center, valign: center}
      - {text: "Two ways to tax. Where would you rather live?", box: [35, 25, 110, 7], font: serif, italic: true, color: teal, font-size: 12, min-font-size: 8, align: center, valign: center}
