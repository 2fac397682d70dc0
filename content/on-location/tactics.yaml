# A Tactic is one concrete measure and its price, in 25 words or fewer. It should be
# worth arguing for at any site, and for at least three issues.
components:
  tactics:
    title: Tactic cards
    template: tactic
    back: tactic-back
    fields: {art: "art/board.svg#drawing-board"}
    items:
      - id: say-it-up-front
        strategy: inform
        title: Say It Up Front
        text: A board at the entrance says what the game does, and what can go wrong.
        price: Some read it and go home.
        art: art/tactics.svg#say-it-up-front
      - id: a-timely-warning
        strategy: inform
        title: A Timely Warning
        text: The phone buzzes a caution just before players reach anything risky or sensitive.
        price: Soon nobody notices the buzz.
        art: art/tactics.svg#a-timely-warning
      - id: show-your-sources
        strategy: inform
        title: Show Your Sources
        text: Every claim and rule links to its evidence, and admits what is guesswork.
        price: Footnotes make dull adventures.
        art: art/tactics.svg#show-your-sources
      - id: the-guide-explains
        strategy: inform
        title: The Guide Explains
        text: A character in the story tells players how to behave here, and why.
        price: Real advice sounds like fiction.
        art: art/tactics.svg#the-guide-explains
      - id: own-up
        strategy: inform
        title: Own Up
        note: To admit a fault
        text: Publish each mistake and complaint, with what you did about it.
        price: The newspapers will read it too.
        art: art/tactics.svg#own-up
      - id: a-human-briefing
        strategy: inform
        title: A Human Briefing
        text: Nobody starts until a member of staff has talked them through it.
        price: Wages, and a queue every morning.
        art: art/tactics.svg#a-human-briefing
      - id: label-the-make-believe
        strategy: inform
        title: Label the Make-Believe
        text: Anything invented glows at the edges, so that it cannot pass for real.
        price: Nothing will ever truly astonish.
        art: art/tactics.svg#label-the-make-believe
      - id: your-visits-receipt
        strategy: inform
        title: Your Visit’s Receipt
        text: At the exit, show players what they recorded, disturbed and missed.
        price: A fine day ends in guilt.
        art: art/tactics.svg#your-visits-receipt
      - id: warn-the-neighbours
        strategy: inform
        title: Warn the Neighbours
        text: Leaflets and posters tell everyone nearby when and where people will be playing.
        price: It also advertises the spot.
        art: art/tactics.svg#warn-the-neighbours
      - id: a-live-map
        strategy: inform
        title: A Live Map
        text: Show crowds, closures and hazards as they change, and let players judge.
        price: One stale update, and trust is gone.
        art: art/tactics.svg#a-live-map

      - id: ask-every-time
        strategy: consent
        title: Ask Every Time
        text: Before the game senses, stores or starts anything, offer a plain yes or no.
        price: Every question breaks the spell.
        art: art/tactics.svg#ask-every-time
      - id: the-leave-me-out-badge
        strategy: consent
        title: The Leave-Me-Out Badge
        text: Anyone can wear a badge that tells the game and its players to keep away.
        price: Bystanders do all the work.
        art: art/tactics.svg#the-leave-me-out-badge
      - id: choose-your-intensity
        strategy: consent
        title: Choose Your Intensity
        text: Players pick gentle, lively or full-on, and can turn it down at any time.
        price: Friends dare each other upwards.
        art: art/tactics.svg#choose-your-intensity
      - id: a-grown-up-signs
        strategy: consent
        title: A Grown-Up Signs
        text: Children play only the parts that a parent or teacher has approved.
        price: No form, no fun.
        art: art/tactics.svg#a-grown-up-signs
      - id: the-big-undo
        strategy: consent
        title: The Big Undo
        text: One button withdraws anything that a person has shared, said or agreed to.
        price: Other people’s stories get holes.
        art: art/tactics.svg#the-big-undo
      - id: skip-without-penalty
        strategy: consent
        title: Skip Without Penalty
        text: Any scene or task can be passed over, with no lost points and no questions.
        price: The hard lessons get skipped.
        art: art/tactics.svg#skip-without-penalty
      - id: knock-first
        strategy: consent
        title: Knock First
        text: Nobody’s home, work or story appears in the game until they say yes.
        price: One refusal can sink a chapter.
        art: art/tactics.svg#knock-first
      - id: try-before-agreeing
        strategy: consent
        title: Try Before Agreeing
        text: A five-minute taster shows what is coming, before anyone signs up.
        price: It spoils the best surprise.
        art: art/tactics.svg#try-before-agreeing
      - id: off-until-wanted
        strategy: consent
        title: Off Until Wanted
        text: Camera, sound and tracking stay off until the player switches each one on.
        price: Most never see the game at its best.
        art: art/tactics.svg#off-until-wanted
      - id: the-group-must-agree
        strategy: consent
        title: The Group Must Agree
        text: A challenge unlocks only when everyone in the party taps yes.
        price: Everyone knows who said no.
        art: art/tactics.svg#the-group-must-agree

      - id: rope-it-off
        strategy: protect
        title: Rope It Off
        text: Put a real barrier round whatever, or whoever, is at risk.
        price: Careful visitors are shut out too.
        art: art/tactics.svg#rope-it-off
      - id: blur-by-default
        strategy: protect
        title: Blur by Default
        text: The game smudges faces, names and exact places before anyone sees them.
        price: Credit and evidence vanish as well.
        art: art/tactics.svg#blur-by-default
      - id: gone-by-midnight
        strategy: protect
        title: Gone by Midnight
        text: Wipe every score, trail and message at the end of the day.
        price: No record when things go wrong.
        art: art/tactics.svg#gone-by-midnight
      - id: stand-still-to-play
        strategy: protect
        title: Stand Still to Play
        text: The screen goes dark and silent whenever its owner is moving.
        price: Goodbye, chase scenes.
        art: art/tactics.svg#stand-still-to-play
      - id: wardens-on-watch
        strategy: protect
        title: Wardens on Watch
        text: Trained staff patrol the busy spots, and may stop any player.
        price: Everybody feels like a suspect.
        art: art/tactics.svg#wardens-on-watch
      - id: use-a-replica
        strategy: protect
        title: Use a Replica
        text: Build a sturdy copy somewhere harmless, and set the action there.
        price: People came for the real thing.
        art: art/tactics.svg#use-a-replica
      - id: the-off-switch
        strategy: protect
        title: The Off Switch
        text: Any member of staff can shut down a scene at once, for everybody.
        price: False alarms ruin paid visits.
        art: art/tactics.svg#the-off-switch
      - id: three-strikes
        strategy: protect
        title: Three Strikes
        text: Players who break the site’s rules get two warnings, then a ban.
        price: You track everyone to catch a few.
        art: art/tactics.svg#three-strikes
      - id: check-before-it-shows
        strategy: protect
        title: Check Before It Shows
        text: A moderator approves every clue, photo and comment before it goes live.
        price: One person’s taste becomes law.
        art: art/tactics.svg#check-before-it-shows
      - id: a-repair-fund
        strategy: protect
        title: A Repair Fund
        text: Part of every ticket goes to put right any harm that the game does.
        price: Harm starts to look paid for.
        art: art/tactics.svg#a-repair-fund

      - id: the-long-way-round
        strategy: steer
        title: The Long Way Round
        text: Move the clues, so that players walk around whatever needs to be left in peace.
        price: A longer walk, and the best view is lost.
        art: art/tactics.svg#the-long-way-round
      - id: timed-tickets
        strategy: steer
        title: Timed Tickets
        text: Let small groups start a quarter of an hour apart.
        price: No more dropping in on a whim.
        art: art/tactics.svg#timed-tickets
      - id: after-hours
        strategy: steer
        title: After Hours
        text: Run the troublesome chapter in the evening, when other visitors have left.
        price: Overtime, darkness and late bedtimes.
        art: art/tactics.svg#after-hours
      - id: a-shinier-prize
        strategy: steer
        title: A Shinier Prize
        text: Plant a rare reward somewhere else, and let the crowd chase it.
        price: It is manipulation, and it works.
        art: art/tactics.svg#a-shinier-prize
      - id: one-way-only
        strategy: steer
        title: One Way Only
        text: Clues unlock in a fixed order along a single, well-checked route.
        price: Exploring becomes queuing.
        art: art/tactics.svg#one-way-only
      - id: closed-for-the-season
        strategy: steer
        title: Closed for the Season
        text: Rest each location for part of the year, and move the story on.
        price: Some travel far to find it shut.
        art: art/tactics.svg#closed-for-the-season
      - id: split-the-party
        strategy: steer
        title: Split the Party
        text: Send each player down a different path, to meet at the finale.
        price: Families came to be together.
        art: art/tactics.svg#split-the-party
      - id: points-for-dawdling
        strategy: steer
        title: Points for Dawdling
        text: Reward those who sit, look and listen. Hurrying scores nothing.
        price: Benches fill, and the young drift off.
        art: art/tactics.svg#points-for-dawdling
      - id: here-be-fog
        strategy: steer
        title: Here Be Fog
        note: After "Here be dragons" on old maps
        text: Sensitive places vanish from the map, and nothing works inside them.
        price: Blank spaces make people curious.
        art: art/tactics.svg#here-be-fog
      - id: follow-the-flag
        strategy: steer
        title: Follow the Flag
        text: Players travel in one group, behind an actor who sets the pace.
        price: Too fast for some, too slow for others.
        art: art/tactics.svg#follow-the-flag

      - id: seats-at-the-table
        strategy: involve
        title: Seats at the Table
        text: People who live and work here review each new chapter, and may send it back.
        price: The loudest voices set the pace.
        art: art/tactics.svg#seats-at-the-table
      - id: hold-a-vote
        strategy: involve
        title: Hold a Vote
        text: Offer the options to everyone affected, and do what most of them choose.
        price: The few can lose every time.
        art: art/tactics.svg#hold-a-vote
      - id: hire-local-storytellers
        strategy: involve
        title: Hire Local Storytellers
        text: Pay people who know the place to write and voice its scenes.
        price: Their version has its own gaps.
        art: art/tactics.svg#hire-local-storytellers
      - id: the-complaints-box
        strategy: involve
        title: The Complaints Box
        text: Anyone can flag a problem on the spot, and gets an answer within a week.
        price: Grumblers gain a lot of power.
        art: art/tactics.svg#the-complaints-box
      - id: a-youth-jury
        strategy: involve
        title: A Youth Jury
        text: A panel of pupils tests each idea and delivers a verdict.
        price: Next year’s class will disagree.
        art: art/tactics.svg#a-youth-jury
      - id: share-the-takings
        strategy: involve
        title: Share the Takings
        text: Those who bear the burden get a cut of the profits, to spend as they like.
        price: It can look like buying silence.
        art: art/tactics.svg#share-the-takings
      - id: players-turn-caretaker
        strategy: involve
        title: Players Turn Caretaker
        text: Quests ask players to spot trouble, report it and help to mend it.
        price: Keen amateurs make big mistakes.
        art: art/tactics.svg#players-turn-caretaker
      - id: call-an-expert
        strategy: involve
        title: Call an Expert
        text: Give an independent specialist the last word on the disputed part.
        price: Experts charge, and like saying no.
        art: art/tactics.svg#call-an-expert
      - id: walk-it-together
        strategy: involve
        title: Walk It Together
        text: Tour the route with your fiercest critics, and redraw it as you go.
        price: They will expect to be obeyed.
        art: art/tactics.svg#walk-it-together
      - id: a-trial-month
        strategy: involve
        title: A Trial Month
        text: Launch for four weeks, then let a public meeting keep it or scrap it.
        price: Real people are your guinea pigs.
        art: art/tactics.svg#a-trial-month

      - id: borrow-a-handset
        strategy: include
        title: Borrow a Handset
        text: Lend ready-to-play devices free at the desk, with no account needed.
        price: They break, and they wander.
        art: art/tactics.svg#borrow-a-handset
      - id: the-step-free-route
        strategy: include
        title: The Step-Free Route
        text: Put every clue on a wide, level path with places to rest.
        price: Ramps change an old place for good.
        art: art/tactics.svg#the-step-free-route
      - id: in-your-own-language
        strategy: include
        title: In Your Own Language
        text: Offer every word in the languages of visitors and neighbours, signing included.
        price: Each edit is made ten times over.
        art: art/tactics.svg#in-your-own-language
      - id: the-paper-edition
        strategy: include
        title: The Paper Edition
        text: Print the adventure as a map and stickers. No screen is required.
        price: Less magic, more litter.
        art: art/tactics.svg#the-paper-edition
      - id: quiet-hours
        strategy: include
        title: Quiet Hours
        text: Hold calm sessions with soft sound, no flashes and no countdowns.
        price: Some will feel set apart.
        art: art/tactics.svg#quiet-hours
      - id: play-from-home
        strategy: include
        title: Play from Home
        text: Anyone can join from a sofa, a classroom or a hospital bed.
        price: Why visit at all?
        art: art/tactics.svg#play-from-home
      - id: see-hear-touch
        strategy: include
        title: See, Hear, Touch
        text: Each scene also comes with captions, a spoken description and a model to handle.
        price: Half as many scenes for the money.
        art: art/tactics.svg#see-hear-touch
      - id: pay-what-you-can
        strategy: include
        title: Pay What You Can
        text: Drop the fixed price, and lay on free travel for those who never come.
        price: Bigger crowds, smaller budget.
        art: art/tactics.svg#pay-what-you-can
      - id: a-job-for-everyone
        strategy: include
        title: A Job for Everyone
        text: Teams need a scout, a reader and a lookout, so every age and body counts.
        price: Lone visitors cannot play.
        art: art/tactics.svg#a-job-for-everyone
