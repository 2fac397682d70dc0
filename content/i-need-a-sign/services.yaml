# One row makes a service's card, vehicle, marker, track and lines on the score sheet.
# Each paragraph has room for about 100 characters.
tables:
  service-list:
    fields:
      art: ${id} # a new service can borrow another's pictures, or name its own below
      icon: art/marks.svg#icon-${art}
      vehicle: art/vehicles.svg#${art}
      scene: art/scenes.svg#${art}
      color: ${colors.ink}
    items:
      - id: ambulance
        title: Ambulance
        color: "#C4372B"
        call: “Grandpa fell off the ladder and cannot stand. We are the house with the plum tree. Hurry!”
        success: The crew is at the gate in six minutes. By Sunday he is home again, making jam.
        failure: Half the town has a plum tree. He lies in the cold for an hour while they knock on doors.
      - id: police
        title: Police
        color: "#235FA8"
        call: “There is a man with a sack on the roof of the bicycle shop. No, the *other* bicycle shop!”
        success: He climbs down the drainpipe and into the back seat of the patrol car.
        failure: Officers surround the wrong shop. The owner of the right one closes down for good.
      - id: fire
        title: Fire Brigade
        color: "#C9561A"
        call: “The bakery roof is on fire! We are just past the corner where the old cinema used to be.”
        success: One hose is enough. The baker loses a tray of buns and opens on time.
        failure: Nobody on the crew remembers a cinema. Three shops burn before they find the street.
      - id: water
        title: Water
        color: "#1F7FA6"
        call: “A pipe has burst and my street is a river. Which street? The wet one!”
        success: The right valve is shut by noon. Only the ducks are sorry to see the water go.
        failure: No map says which valve to shut, so they shut them all. The whole district is dry for two days.
      - id: electricity
        title: Electricity
        color: "#9A6200"
        call: “A cable is down and spitting sparks. Look for a yellow house. Well, it is yellow by day.”
        success: The line is mended before supper, and the dentist finishes the filling she began.
        failure: The truck circles in the dark until dawn. A month of vaccines spoils in the clinic’s fridge.
      - id: waste
        title: Waste Collection
        color: "#2E7A3E"
        call: “You have missed us three weeks running. We are behind the market. Follow your nose.”
        success: The heap is gone, the street joins the weekly round, and the gulls move to the coast.
        failure: A street with no name is on nobody’s round. Bags block the drain and the children fall ill.
      - id: telephone
        title: Telephone
        color: "#77399A"
        call: “A kite took our line down. I am at a neighbour’s. Ours is the pole with the birds on it.”
        success: The bell rings at four. It is her daughter, overseas, and the baby is a girl.
        failure: The birds have moved. So has the engineer, to the next job. She waits five weeks for the news.
      - id: taxi
        title: Taxi
        color: "#3D2B27"
        call: “My plane leaves at nine! Turn left where the man sells melons, if he is there today.”
        success: She boards with time for a coffee, and comes home with orders for the whole workshop.
        failure: It is the melon man’s day off. She misses the flight, and the contract goes to another town.
      - id: post
        title: Post
        color: "#B23A5A"
        call: “I am waiting for a letter from the university. It is the red house with the dog.”
        success: He has won the scholarship. He signs the form on the doorstep and sends it straight back.
        failure: Three red houses, and the dog visits them all. The letter turns up a week after the deadline.
