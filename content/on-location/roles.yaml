# A Role wins with `need` cubes on Tactics of its `strategies`, or whenever the Role
# named by `also` wins. The Troll counts traps instead, and wins alone.
components:
  roles:
    title: Role cards
    template: "${troll ? 'troll' : 'role'}"
    back: role-back
    fields:
      need: ${settings.need}
      min_players: 0
      art: art/board.svg#newcomer
    items:
      - id: lawyer
        title: Lawyer
        text: Nobody should ever be able to say that they were not told.
        strategies: [consent, inform]
        art: art/roles.svg#lawyer
      - id: local-representative
        title: Local Representative
        text: We will still be living here when you have all gone home.
        strategies: [involve]
        also: lawyer
        art: art/roles.svg#local-representative
      - id: curator
        title: Curator
        text: It has lasted this long. Get the facts right, and keep your hands off.
        strategies: [inform, protect]
        art: art/roles.svg#curator
      - id: game-designer
        title: Game Designer
        text: Good design needs no warning signs, and leaves nobody on the bench.
        strategies: [steer, include]
        art: art/roles.svg#game-designer
      - id: researcher
        title: Researcher
        text: My results mean nothing unless everyone could say yes, or no.
        strategies: [consent, include]
        min_players: 4
        art: art/roles.svg#researcher
      - id: environment-activist
        title: Environment Activist
        text: The animals never signed up for your game.
        strategies: [protect, steer]
        min_players: 4
        art: art/roles.svg#environment-activist
      - id: troll
        title: Troll
        text: Every fix can be made to backfire.
        troll: true
        art: art/roles.svg#troll

  # Everyone is dealt one, so that the Troll does not stand out. They bear no number to be remembered by.
  # As tiles they do not deepen the box: two piles of them fit in its slack.
  trap-keys:
    title: Trap keys
    kind: tiles
    template: trap-key
    back: trap-key-back
    generate: {model: trap-keys}
    items:
      - {id: key-1, traps: "${rows('traps')}"}
