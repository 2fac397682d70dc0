# What scores: the policies on the cards, and the faces of the bonus cards.

tables:
  # Each of a policy's three needs lists one site, or a choice of two.
  policies:
    fields:
      art: ${id}
    items:
      - id: healthy
        title: Healthy & Active Communities
        needs: [[open-space], [community-center], [healthy-food, walk-and-bike]]
        text: Good habits stick when they start next door.
      - id: housing-diversity
        title: Housing Diversity
        needs: [[neighborhood-1], [neighborhood-2], [affordable-housing, innovation]]
        text: Life changes size; your street can keep up.
      - id: workforce-housing
        title: Affordable & Workforce Housing
        needs: [[affordable-housing], [neighborhood-2], [job-training, transit]]
        text: Those who run the city need a home in it.
      - id: transit-oriented
        title: Transit- & Trail-Oriented Development
        needs: [[transit], [regional-center], [affordable-housing, open-space]]
        text: Build by the line and the car can stay home.
      - id: identity
        title: Retain Our Identity & Charm
        needs: [[arts], [neighborhood-center], [neighborhood-1, tree-canopy]]
        text: Old stories last where neighbors still meet.
      - id: opportunity
        title: Diverse & Resilient Economic Opportunity
        needs: [[job-training], [manufacturing], [campus, commercial]]
        text: Learn a trade across the road from who is hiring.
      - id: mobility
        title: Balanced Mobility
        needs: [[walk-and-bike], [campus], [transit, regional-center]]
        text: Busy places deserve more than one way in.
      - id: environment
        title: Integrated Natural & Built Environment
        needs: [[tree-canopy], [innovation], [open-space, utilities]]
        text: Roots and rain belong in the blueprints too.
      - id: ten-minutes
        title: 10-Minute Neighborhoods
        needs: [[healthy-food], [neighborhood-center], [neighborhood-1, arts]]
        text: Walk home before the ice cream melts.
      - id: fiscal
        title: Fiscally Responsible
        needs: [[utilities], [commercial], [manufacturing, community-center]]
        text: The more doors on a pipe, the smaller the bill.

  # `group` lists the categories that count. `measure` is most-cards, most-kinds
  # or each-kind.
  bonuses:
    fields:
      art: ${id}
      points: '${measure == "each-kind" ? settings.points.each : settings.points.most}'
    items:
      - id: most-live
        title: Most Live cards
        measure: most-cards
        group: [live]
        text: Count every Live card, repeats too. Tied cities each score in full.
      - id: most-work
        title: Most Work cards
        measure: most-cards
        group: [work]
        text: Count every Work card, repeats too. Tied cities each score in full.
      - id: most-play
        title: Most Play cards
        measure: most-cards
        group: [play]
        text: Count every Play card, repeats too. Tied cities each score in full.
      - id: most-projects
        title: Most Project cards
        measure: most-cards
        group: [project]
        text: Count every Project card, repeats too. Tied cities each score in full.
      - id: each-live
        title: Per Live kind
        measure: each-kind
        group: [live]
        text: Score each different Live kind in your city once. Repeats add nothing.
      - id: each-work
        title: Per Work kind
        measure: each-kind
        group: [work]
        text: Score each different Work kind in your city once. Repeats add nothing.
      - id: each-play
        title: Per Play kind
        measure: each-kind
        group: [play]
        text: Score each different Play kind in your city once. Repeats add nothing.
      - id: each-project
        title: Per Project kind
        measure: each-kind
        group: [project]
        text: Score each different Project kind in your city once. Repeats add nothing.
      - id: place-variety
        title: Most place kinds
        measure: most-kinds
        group: [live, work, play]
        text: Count your different Live, Work and Play kinds. Tied cities each score in full.
      - id: project-variety
        title: Most Project kinds
        measure: most-kinds
        group: [project]
        text: Count your different Project kinds. Tied cities each score in full.
