components:
  end-cards:
    title: End cards
    template: end-card
    back: end-back
    from: ends
    fields:
      id: end-${index}
      title: ${row("stations", station).name}
      grid: ${row("stations", station).grid}
      line: ${row("stations", station).lines[0]}
      body: Keep this secret. Be here on your turn with your Mission done, and you **win.**

  mission-cards:
    title: Mission cards
    template: mission-card
    back: mission-back
    fields:
      body: Collect these souvenirs, then go to your End station.
      spoiler: false
      steals: false
    items:
      - {id: shutterbug, title: Shutterbug, camera: 2, pretzel: 1, scene: shutterbug, flavor: "One more picture, then lunch."}
      - {id: stargazer, title: Stargazer, camera: 2, ticket: 1, scene: stargazer, flavor: The comet is only here tonight.}
      - {id: thrill-seeker, title: Thrill Seeker, ticket: 2, pretzel: 1, scene: thrill-seeker, flavor: "Ride first, eat later. Trust me."}
      - {id: art-lover, title: Art Lover, ticket: 2, camera: 1, scene: art-lover, flavor: "Paintings at noon, opera at eight."}
      - {id: picnicker, title: Picnicker, pretzel: 2, camera: 1, scene: picnicker, flavor: The ducks will expect their share.}
      - {id: sports-fan, title: Sports Fan, pretzel: 2, ticket: 1, scene: sports-fan, flavor: Cheering is hungry work.}
      - id: spoiler
        title: Spoiler
        note: A player who spoils the others' plans by taking what they need. The picture is a magpie.
        camera: 1
        ticket: 1
        pretzel: 1
        # Only a Spoiler that is changed to want more or fewer is exempt from `route`.
        spoiler: ${camera + ticket + pretzel != 3}
        steals: true
        color: red
        scene: spoiler
        flavor: Oh, did you want that one?

  play-cards:
    title: Play cards
    template: '${type == "move" or type == "line" ? "move-card" : "action-card"}'
    back: play-back
    items:
      - id: local
        title: Local
        note: A slow train that stops at every station.
        type: move
        steps: 1
        count: 24
        scene: local
        body: &ride
          plural: ${steps}
          one: Ride to the **next station,** in any direction.
          other: Ride **exactly ${steps} stations.** You may change lines on the way.
      - {id: express-2, title: Express, type: move, steps: 2, count: 12, scene: express, body: *ride}
      - {id: express-3, title: Express, type: move, steps: 3, count: 8, scene: night-express, body: *ride}
      - id: express-line
        title: Express Line
        type: line
        steps: 3
        count: 4
        scene: express-line
        body:
          plural: ${steps}
          one: Pick a line you are on, and a direction. **Everyone on it** rides one station.
          other: Pick a line you are on, and a direction. **Everyone on it** rides ${steps} stations.
      - id: battle
        title: Battle
        note: A friendly duel of rock, paper, scissors.
        type: battle
        count: 10
        color: red
        icon: scissors
        scene: battle
        body: Challenge a rival to rock, paper, scissors, best of three. If you win, **take one of their souvenirs.**
      - id: delay
        title: Delay
        type: delay
        count: 8
        color: red
        icon: clock
        scene: delay
        body: Choose a rival. On their next turn they **cannot move** or lay a Path.
      - id: construction
        title: Construction
        type: construction
        count: 4
        color: gold
        ink: navy
        icon: cone
        scene: construction
        body: Put a barrier on a **round station with no pawn.** Nobody enters or passes it until someone plays a Fix.
      - id: fix
        title: Fix
        note: A repair.
        type: fix
        count: 6
        color: gold
        ink: navy
        icon: wrench
        scene: fix
        body: Take **any one barrier** off the map. Trains stop there again at once.
      - &path
        id: path-1
        title: Path
        note: A footpath.
        type: path
        blocks: 1
        count: 2
        color: green
        icon: steps
        scene: alley
        body:
          plural: ${blocks}
          one: Lay **one block** to another station and walk there. The path stays for everyone.
          other: Lay **up to ${blocks} blocks** to another station and walk there. The path stays for everyone.
      - {<<: *path, id: path-2, blocks: 2, scene: park-walk}
      - {<<: *path, id: path-3, blocks: 3, scene: footbridge}
      - id: detour-1
        title: Detour
        type: detour
        station: ${rows("detours")[0].station}
        stop: ${row("stations", station)}
        color: purple
        icon: detour
        scene: wrong-bus
        body: Wrong bus! Send a rival straight to **${stop.name}** (${stop.grid}).
      - id: detour-2
        title: Detour
        type: detour
        station: ${rows("detours")[1].station}
        stop: ${row("stations", station)}
        color: purple
        icon: detour
        scene: duck-parade
        body: Ducks on the line! Send a rival straight to **${stop.name}** (${stop.grid}).
