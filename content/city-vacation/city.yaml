# What the generator may put on the map. It picks from these tables by id.
tables:
  # A name goes to a station at its place, and its sight is drawn beside it.
  # With a sketch, `grid: R3` gives a name to the station there.
  names:
    fields:
      note: An invented station. Translate the meaning, in at most two lines of about 14 letters.
    items:
      - {id: star-square, title: Star Square, place: start}
      - {id: museum, title: Museum, place: centre, sight: museum}
      - {id: opera, title: Opera, place: centre, sight: opera}
      - {id: clock-tower, title: Clock Tower, place: centre, sight: clock}
      - {id: city-hall, title: City Hall, place: centre, sight: hall}
      - {id: sky-needle, title: Sky Needle, place: centre, sight: needle}
      - {id: library, title: Library, place: centre, sight: library}
      - {id: market-hall, title: Market Hall, place: centre, sight: market}
      - {id: old-town, title: Old Town, place: centre}
      - {id: lantern-lane, title: Lantern Lane, place: centre}
      - {id: castle, title: Castle, place: park, sight: castle}
      - {id: palm-house, title: Palm House, place: park, sight: palm-house}
      - {id: zoo, title: Zoo, place: park, sight: zoo}
      - {id: tea-garden, title: Tea Garden, place: park, sight: pagoda}
      - {id: kite-hill, title: Kite Hill, place: park, sight: kites}
      - {id: orchards, title: Orchards, place: park}
      - {id: beehives, title: Beehives, place: park}
      - {id: windmill, title: Windmill, place: river, sight: mill}
      - {id: boatyard, title: Boatyard, place: river, sight: boatyard}
      - {id: willow-bank, title: Willow Bank, place: river}
      - {id: eel-bridge, title: Eel Bridge, place: river}
      - {id: spice-wharf, title: Spice Wharf, place: river}
      - {id: otter-steps, title: Otter Steps, place: river}
      - {id: lighthouse, title: Lighthouse, place: shore, sight: lighthouse}
      - {id: funfair, title: Funfair, place: shore, sight: wheel}
      - {id: aquarium, title: Aquarium, place: shore, sight: aquarium}
      - {id: shell-beach, title: Shell Beach, place: shore}
      - {id: sea-baths, title: Sea Baths, place: shore}
      - {id: ferry-quay, title: Ferry Quay, place: shore}
      - {id: observatory, title: Observatory, place: outskirts, sight: observatory}
      - {id: balloon-field, title: Balloon Field, place: outskirts, sight: airfield}
      - {id: stadium, title: Stadium, place: outskirts, sight: stadium}
      - {id: rocket-works, title: Rocket Works, place: outskirts, sight: rocket}
      - {id: lion-gate, title: Lion Gate, place: outskirts, sight: gate}
      - {id: circus, title: Circus, sight: circus}
      - {id: chocolate-factory, title: Chocolate Factory, sight: chocolate}
      - {id: university, title: University, sight: university}
      - {id: printers-row, title: Printers’ Row}
      - {id: potters-yard, title: Potters’ Yard}
      - {id: bakers-corner, title: Bakers’ Corner}
      - {id: rope-walk, title: Rope Walk}
      - {id: tram-sheds, title: Tram Sheds}
      - {id: cat-alley, title: Cat Alley}
      - {id: three-wells, title: Three Wells}
      - {id: echo-street, title: Echo Street}
      - {id: button-street, title: Button Street}
      - {id: pigeon-post, title: Pigeon Post}
      - {id: puppet-lane, title: Puppet Lane}

  areas:
    fields:
      note: An invented park or water, written small on the map.
    items:
      - {id: crown-park, title: Crown Park, place: park}
      - {id: owl-wood, title: Owl Wood, place: park}
      - {id: pear-fields, title: Pear Fields, place: park}
      - {id: fern-gardens, title: Fern Gardens, place: park}
      - {id: long-meadow, title: Long Meadow, place: park}
      - {id: fox-common, title: Fox Common, place: park}
      - {id: acorn-green, title: Acorn Green, place: park}
      - {id: river-amble, title: River Amble, place: river}
      - {id: river-dawdle, title: River Dawdle, place: river}
      - {id: gull-harbour, title: Gull Harbour, place: bay}
      - {id: whale-bay, title: Whale Bay, place: bay}
      - {id: silver-sea, title: Silver Sea, place: sea}

  # Sizes are millimetres on the board.
  props:
    items:
      - {id: wheel, place: sight, art: sights.svg#wheel, width: 28, height: 30}
      - {id: lighthouse, place: sight, art: sights.svg#lighthouse, width: 24, height: 28}
      - {id: observatory, place: sight, art: sights.svg#observatory, width: 25, height: 26}
      - {id: castle, place: sight, art: sights.svg#castle, width: 28, height: 29}
      - {id: museum, place: sight, art: sights.svg#museum, width: 28, height: 19}
      - {id: opera, place: sight, art: sights.svg#opera, width: 28, height: 21}
      - {id: clock, place: sight, art: sights.svg#clock, width: 19, height: 30}
      - {id: needle, place: sight, art: sights.svg#needle, width: 19, height: 30}
      - {id: palm-house, place: sight, art: sights.svg#palm-house, width: 28, height: 18}
      - {id: circus, place: sight, art: sights.svg#circus, width: 26, height: 24}
      - {id: mill, place: sight, art: sights.svg#mill, width: 19, height: 25}
      - {id: hall, place: sight, art: sights.svg#hall, width: 27, height: 24}
      - {id: airfield, place: sight, art: sights.svg#airfield, width: 26, height: 25}
      - {id: library, place: sight, art: sights.svg#library, width: 27, height: 24}
      - {id: market, place: sight, art: sights.svg#market, width: 27, height: 22}
      - {id: zoo, place: sight, art: sights.svg#zoo, width: 28, height: 27}
      - {id: pagoda, place: sight, art: sights.svg#pagoda, width: 25, height: 28}
      - {id: kites, place: sight, art: sights.svg#kites, width: 26, height: 27}
      - {id: boatyard, place: sight, art: sights.svg#boatyard, width: 28, height: 23}
      - {id: aquarium, place: sight, art: sights.svg#aquarium, width: 27, height: 24}
      - {id: stadium, place: sight, art: sights.svg#stadium, width: 28, height: 20}
      - {id: rocket, place: sight, art: sights.svg#rocket, width: 21, height: 30}
      - {id: gate, place: sight, art: sights.svg#gate, width: 23, height: 27}
      - {id: chocolate, place: sight, art: sights.svg#chocolate, width: 27, height: 27}
      - {id: university, place: sight, art: sights.svg#university, width: 28, height: 25}
      - {id: centre-downtown-coral, place: centre, art: town.svg#downtown, width: 20, height: 23, tint: coral}
      - {id: centre-offices-coral, place: centre, art: town.svg#offices, width: 19, height: 22, tint: coral}
      - {id: centre-midtown-sky, place: centre, art: town.svg#midtown, width: 13, height: 15, tint: sky}
      - {id: centre-midtown-coral, place: centre, art: town.svg#midtown, width: 13, height: 15, tint: coral}
      - {id: centre-offices-butter, place: centre, art: town.svg#offices, width: 19, height: 22, tint: butter}
      - {id: town-terrace-coral, place: town, art: town.svg#terrace, width: 17, height: 12, tint: coral}
      - {id: town-cafe-butter, place: town, art: town.svg#cafe, width: 16, height: 11, tint: butter}
      - {id: town-corner-shop-sky, place: town, art: town.svg#corner-shop, width: 15, height: 11, tint: sky}
      - {id: town-cafe-sky, place: town, art: town.svg#cafe, width: 16, height: 11, tint: sky}
      - {id: town-corner-shop-coral, place: town, art: town.svg#corner-shop, width: 15, height: 11, tint: coral}
      - {id: town-midtown-butter, place: town, art: town.svg#midtown, width: 13, height: 16, tint: butter}
      - {id: outskirts-villa-coral, place: outskirts, art: town.svg#villa, width: 17, height: 10, tint: coral}
      - {id: outskirts-villa-sky, place: outskirts, art: town.svg#villa, width: 17, height: 10, tint: sky}
      - {id: outskirts-cottages-butter, place: outskirts, art: town.svg#cottages, width: 19, height: 9, tint: butter}
      - {id: outskirts-cottages-coral, place: outskirts, art: town.svg#cottages, width: 19, height: 9, tint: coral}
      - {id: outskirts-barn-coral, place: outskirts, art: town.svg#barn, width: 17, height: 13, tint: coral}
      - {id: outskirts-villa-butter, place: outskirts, art: town.svg#villa, width: 17, height: 10, tint: butter}
      - {id: park-round-leaf, place: park, art: town.svg#tree-round, width: 7, height: 9, tint: leaf}
      - {id: park-round-lime, place: park, art: town.svg#tree-round, width: 7, height: 9, tint: lime}
      - {id: park-poplar-pine, place: park, art: town.svg#tree-poplar, width: 5, height: 12, tint: pine}
      - {id: park-poplar-lime, place: park, art: town.svg#tree-poplar, width: 5, height: 12, tint: lime}
      - {id: park-pine-pine, place: park, art: town.svg#tree-pine, width: 7, height: 11, tint: pine}
      - {id: park-pear-leaf, place: park, art: town.svg#tree-pear, width: 7, height: 9, tint: leaf}
      - {id: pond-duck-pond, place: pond, art: town.svg#duck-pond, width: 20, height: 10}
      - {id: pond-pond, place: pond, art: town.svg#pond, width: 20, height: 10}
      - {id: river-sailboat-coral, place: river, art: town.svg#sailboat, width: 8, height: 10, tint: coral}
      - {id: river-tug-tomato, place: river, art: town.svg#tug, width: 10, height: 6, tint: tomato}
      - {id: bay-ferry, place: bay, art: town.svg#ferry, width: 21, height: 10}
      - {id: bay-whale, place: bay, art: town.svg#whale, width: 20, height: 10}
      - {id: bay-sailboat-tomato, place: bay, art: town.svg#sailboat, width: 10, height: 12, tint: tomato}
      - {id: sea-sailboat-gold, place: sea, art: town.svg#sailboat, width: 8, height: 10, tint: gold}
      - {id: sea-sailboat-coral, place: sea, art: town.svg#sailboat, width: 8, height: 10, tint: coral}
      - {id: shore-beach-shade-coral, place: shore, art: town.svg#beach-shade, width: 7, height: 7, tint: coral}
      - {id: shore-beach-shade-slate, place: shore, art: town.svg#beach-shade, width: 7, height: 7, tint: slate}
      - {id: shore-sandcastle, place: shore, art: town.svg#sandcastle, width: 6, height: 7}
      - {id: shore-beach-hut-tomato, place: shore, art: town.svg#beach-hut, width: 7, height: 7, tint: tomato}
      - {id: shore-beach-hut-sky, place: shore, art: town.svg#beach-hut, width: 7, height: 7, tint: sky}
      - {id: ripple-wave, place: ripple, art: town.svg#wave, width: 9, height: 2}
      - {id: island-palm, place: island, art: town.svg#island-palm, width: 22, height: 22}
      - {id: island-hut, place: island, art: town.svg#island-hut, width: 22, height: 22}
      - {id: island-seal, place: island, art: town.svg#island-seal, width: 22, height: 22}
      - {id: compass, place: corner, art: town.svg#compass, width: 22, height: 24}
