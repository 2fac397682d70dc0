templates:
  standee-foot:
    background: ${mix("white", ground, 0.25)}
    draw:
      - {text: foot, font-size: 7, min-font-size: 4, bold: true, color: "#5f5d78", align: center, valign: center, optional: true}
