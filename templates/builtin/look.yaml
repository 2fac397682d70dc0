# What the built-in pieces share.
templates:
  # Draws the template that `look` names, with a palette chosen by `family`.
  tinted:
    color: "#25234a"
    fields: {family: ""}
    draw:
      - use: ${look}
        with:
          own: ${"color" in game.fields and type(fields.color) == "text" ? fields.color:""}
          named: ${own in game.colors ? game.colors[own]:own}
          is_colored: ${len(named) == 7 and split(named, "#")[0] == ""}
          palette: ["#40479b", "#ae3560", "#22705c", "#a9501c", "#1d6a96", "#7a3d94", "#5c6b1e", "#a12f2f", "#3f5d73", "#7d5a1a"]
          # Darkened, so that white lettering reads on any colour.
          tint: ${is_colored ? mix(named, "#25234a", 0.3):(family == "" ? palette[0]:pick(palette, family))}
          pale: ${mix("#fffbf3", tint, 0.1)}
          emblem: ${pick(["peak", "drop", "leaf", "moon", "diamond", "spark", "hex", "heart", "club", "bolt", "shield"], family)}
          paper: "#fffbf3"
          gold: "#f4b63f"
          straw: "#fadea9"
          grey: "#5f5d78"

  # A landscape chosen by `scene_key`, with `scene_icon` in its sun, or else `scene_image`.
  scene:
    draw:
      - image: builtin/art.svg#${pick(["peaks", "coast", "woods", "dunes"], scene_key)}${scene_icon ? "-open":""}
        fit: cover
        focus: [50%, 55%]
        color: ${tint}
      - {image: "builtin/art.svg#halo", if: scene_icon, box: [0, 0%, 100%, 92%]}
      - {icon: "${scene_icon}", box: [0, 28%, 100%, 36%], optional: true}
      - {image: "${scene_image}", fit: cover, optional: true}
