templates:
  pawn:
    size: 20x30mm
    background: ${mix(colors[color], "#FFFFFF", 0.82)}
    draw:
      - {shape: circle, fill: white, box: [4.5, 5, 14, 14]}
      - {image: "art/people.svg#${figure}", color: "${color}", focus: bottom, box: [2, 2.8, 16, 20.4]}
      - {shape: rect, fill: "${color}", box: [0, 23, 20, 7]}
      - {repeat: 3, image: "art/things.svg#mark-${symbol}", color: white, box: ["${5 * item - 1.6}", 24.6, 3.2, 3.2]}

  barrier:
    size: 20x20mm
    draw:
      - image: art/things.svg#${icon}

  souvenir:
    size: 18mm
    shape: circle
    background: ${color}
    draw:
      - {shape: circle, fill: white, box: [1.5, 1.5, 15, 15]}
      - {image: "art/things.svg#${icon}", box: [3.3, 4, 11.4, 10]}

  path-block:
    size: 52x8mm
    draw:
      - image: art/things.svg#footway
