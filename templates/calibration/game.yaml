# The sheet that `kitpress calibrate` prints. It goes through the press as any kit
# does, so that its back is turned and moved exactly as a card's is.
title: kitpress calibrate
settings: {flip: long, x: 0, y: 0, degrees: 0}
components:
  sheet:
    title: kitpress calibrate
    kind: sheet
    template: calibrate-front
    back: calibrate-back
    fields:
      flip: ${settings.flip}
      before: ["${settings.x}", "${settings.y}", "${settings.degrees}"]
      example: kitpress build GAME --back-offset 1.5,-0.5,0.25
