tables:
  given_names: [Abner, Bryony, Corm, Dorcas, Effie, Gault, Hob, Isolde, Jory, Keziah, Lem, Marl]
  family_names: [Aldersluice, Bilgeworth, Cutwater, Dunnage, Eelby, Fendoff, Gunnel, Hawse]
  edges:
    by: score
    3-7: {edge: -1}
    8-13: {edge: 0}
    14-16: {edge: 1}
    17-18: {edge: 2}
  trades:
    roll: d4
    1: {name: Legger, icon: boots, favourite: Heave, debt: 300, extras: legger_kit, knack: You walked barges through tunnels. Darkness never hinders you.}
    2: {name: Eel-catcher, icon: eel, favourite: Footing, debt: 150, extras: eeler_kit, knack: You can tell from a ripple what made it.}
    3: {name: Lock-keeper, icon: key, favourite: Nerve, debt: 400, extras: keeper_kit, knack: "Once a dive, look at the top card of the deck."}
    4: {name: Body-dragger, icon: grapple, favourite: Nerve, debt: 200, extras: dragger_kit, knack: "The drowned answer one question each, for a penny."}
  basics:
    - {name: Lantern, bulk: 1, pounds: 2, use: Lights 30 ft}
    - {name: Flask of gin, bulk: 1, pounds: 0.5, use: Three swigs}
    - {name: Salvage permit, bulk: 0, pounds: 0, use: Expired}
  legger_kit:
    - {name: Legging plank, bulk: 2, pounds: 9, use: Spans 8 ft}
    - {name: Screw jack, bulk: 2, pounds: 12, use: Lifts a gate}
  eeler_kit:
    - {name: Wicker trap, bulk: 2, pounds: 1.5, use: Holds a cat}
    - {name: Mud pattens, bulk: 1, pounds: 3, use: Walk on silt}
  keeper_kit:
    - {name: Windlass, bulk: 1, pounds: 2.5, use: Works a sluice}
    - {name: Flood tables, bulk: 0, pounds: 0.25, use: Mostly right}
  dragger_kit:
    - {name: Drag and line, bulk: 2, pounds: 7, use: 50 ft}
    - {name: Camphor rag, bulk: 0, pounds: 0, use: Stops foul air}
  weapons:
    roll: d6
    1-3: {name: Rope knife, bulk: 1, pounds: 0.5, use: Deals 1d4}
    4-5: {name: Mooring spike, bulk: 1, pounds: 3, use: Deals 1d6}
    6: {name: Boathook, bulk: 2, pounds: 6, use: Deals 1d8}
  clothing:
    roll: d6
    1-3: None
    4-5: {name: Tarred coat, bulk: 1, pounds: 5, padding: 1, use: Armour 1}
    6: {name: Boilerplate vest, bulk: 2, pounds: 14, padding: 2, use: Armour 2}
  oddments:
    roll: d6
    1-2: None
    3: {name: Chalk, bulk: 0, pounds: 0, use: Marks wet brick}
    4: {name: Tallow, bulk: 1, pounds: 0.5, use: Frees a hinge}
    5: {name: Pig's bladder, bulk: 1, pounds: 0.5, use: Floats 10 lb}
    6: {name: Tin whistle, bulk: 0, pounds: 0, use: Heard on deck}
  old_scars:
    roll: d6
    1: {name: Gate-crushed hand, ability: Heave, change: -1, text: It aches before rain.}
    2: {name: Towrope shoulders, ability: Heave, change: 1, text: The horse died and you did not.}
    3: {name: Trench foot, ability: Footing, change: -2, text: You keep your boots on.}
    4: {name: Seven toes, ability: Footing, change: 1, text: You watch your step now.}
    5: {name: Once drowned, ability: Nerve, change: 2, text: It was not so bad.}
    6: {name: Culvert dreams, ability: Nerve, change: -1, text: Something down there knows your name.}
  bonds:
    - <other> pulled you out of the weir, and mentions it daily.
    - You sold <other>'s boots, and blamed the rats.
    - You and <other> signed the same loan.
    - <other> knows what you left in Number Nine lock.
  turns:
    - {name: Seepage, icon: water-drop, rise: 1, text: The walls sweat. Chalk marks run.}
    - {name: A gate gives, icon: big-wave, rise: 2, test: Footing, text: Whoever fails is swept back one room and Soaked.}
    - {name: Rain upstream, icon: raining, rise: 2, text: Every drain starts to sing.}
    - {name: The sluice bell, icon: ringing-bell, rise: 3, test: Nerve, text: Whoever fails drops what they hold.}
    - {name: Lock rats, icon: rat, rise: 0, text: "2d4 rats want your tallow. Each has 1 Grit and bites for 1d4."}
    - {name: Old pike, icon: piranha, rise: 1, text: "It takes whoever is last in line. It has 9 Grit and Armour 1, and bites for 1d8."}
    - {name: The bailiffs, icon: wood-club, rise: 0, text: "Three of them, wanting 2d6x10 pence. Each has 4 Grit and a 1d6 cudgel."}
    - {name: A dry ledge, icon: lantern-flame, rise: 0, text: Spend a turn here and nobody is Soaked any more.}
    - {name: Slack water, icon: hourglass, rise: 0, text: Nothing moves. Skip the next draw.}
  places: |
    1-2 A coal barge, keel up
    3 The toll-house cellar
    4-5 A bricked-up side tunnel
    6 The bargees' chapel
  silt:
    roll: d8
    1-2: {name: Lead pipe, worth: 2d6, bulk: 2, pounds: 10, looks: Long and grey., text: Any plumber will take it.}
    3-4: {name: Horse brasses, worth: 3d6, bulk: 1, pounds: 0.5, looks: Green discs on a strap., text: The horse was not far off.}
    5: {name: Case of port, worth: 1d6x10, bulk: 2, pounds: 18, looks: A crate that clinks., text: Half the corks have held.}
    6: {name: Gold tooth, worth: 4d6 drop lowest, bulk: 0, pounds: 0, looks: A yellow pebble., text: Someone will come asking.}
    7-8: <strongbox>
  strongbox: {file: strongbox.csv}
