# For the backs of the sheets. A row is printed for each part or spell of that name that a character has.
tables:
  tricks_of_the_trade:
    - name: Piston Arm
      advice: >-
        It also opens doors, drives nails and ends arguments. Move first, then punch; shoot your pistol when nothing is in reach.
    - name: Double Chainsaw Arm
      advice: Run at whoever is shooting your Wizard. Between fights, remember that most walls are only a suggestion.
    - name: Rail Gun
      advice: You never need to move, so pick a doorway and block it. Ropes, locks and chandeliers are all targets.
    - name: Rocket Launcher
      advice: >-
        Fire in the first round, while the foes are bunched and your friends are not among them. After that, ask before you shoot.
    - name: Particle Death Ray
      advice: One hit averages 16 damage, so save it for the biggest thing in the room. Pointing it is often enough.
    - name: Lightweight Exoskeleton
      advice: You are less bulletproof than you look. Ask a Wizard for Imbue Armor, or carry a shield for +1 AC.
    - name: Titanium Endoskeleton
      advice: The metal is on the inside, so you can pass for harmless. Be the one who goes in first, smiling.
    - name: Hybrid Composite Sheath
      advice: Small fry mostly miss you. Walk through them to get at whoever is giving the orders.
    - name: Superalloy Plate
      advice: Little can touch you. Insult the villain until it tries, and your friends get a quiet round.
    - name: Heavy Superalloy Plate
      advice: You are cover. Tell the GM who is hiding behind you, and go and stand in the way of something.
    - name: Advanced Sensors
      advice: Darkness and distance cost everyone else −2. Shoot out the lights, or start the fight from very far away.
    - name: Integral Multitool
      advice: Ask for every lock, console and mystery gadget. Your bonus also counts for getting friends back up.
    - name: Hydraulic Joints
      advice: >-
        Throw things: levers, furniture, a willing Wizard. Your bonus also counts when you roll to wake up.
    - name: Autorepair Module
      advice: Whenever the party waits, travels or argues, ask how many hours it took, and take that many EP back.
    - name: Jump Jets
      advice: Pits, walls and front lines are for other people. Land next to the lever, the hostage or the boss.
    - name: Healing Touch
      advice: Just 2 AP gets a downed friend up with no roll. Wizards get twice as much out of it as Cyborgs.
    - name: Adrenaline Surge
      advice: Put it on a Cyborg with a melee weapon, or on whoever is about to lift something absurd.
    - name: Bioelectric Shock
      advice: It ignores armor, so use it on what the guns cannot dent. You must touch, so have a way back.
    - name: Bio-Weapon
      advice: It helps with everything at once and lasts a whole fight. Cast it just before the door opens.
    - name: Shapeshift
      advice: Be a mouse to get in, a bird to get over, or the villain's mother to get your way.
    - name: Life Drain
      advice: Cheap, with no attack roll, and it heals you. Ask "Is it alive?" before you pay.
    - name: Speak with Dead
      advice: Ruins are full of witnesses. Ask what killed them, where it sleeps and what it fears.
    - name: Ghostly Shroud
      advice: Evasion does most for those who are already hard to hit. Give it to the Cyborg in the doorway.
    - name: Reanimate
      advice: The first foe to fall can be your bodyguard all day, with a gun. It also tests floors.
    - name: Slay
      advice: Once a day it is safe. Wait for the villain, then spend everything you have left.
    - name: Wizard's Fire
      advice: It ignores armor and works across the room. Pay 2 AP for a pest and 6 for a problem.
    - name: Detect Astral Energy
      advice: Cast it on entering anywhere suspicious. It picks out loot, disguises and curses at a glance.
    - name: Mystic Armor
      advice: It may last only a round, so cast it when they are actually coming for you.
    - name: Levitation
      advice: Foes with only claws cannot reach you. It also gets a Cyborg over a wall, or a safe down the stairs.
    - name: Gate
      advice: An exit, a hiding place or a very large trash can. Send something else through first.
    - name: Alacrity
      advice: Two actions are best spent by whoever has the biggest gun. Stand next to them.
    - name: Trepidation
      advice: >-
        Save it for a lone big foe: the more attacks it has, the more you take away.
    - name: Time Freeze
      advice: Your friends freeze too, so do not just shoot. Take the key, move the hostage, tie some laces.
    - name: See the Future
      advice: Use it on the wire, the lever or the answer to the riddle. The first casting is the most reliable.
    - name: Reverse Time
      advice: Keep 8 AP in hand, and the party can afford one truly terrible idea.
    - name: Imbue Weapon
      advice: Doubling a Cyborg's main gun beats anything your pistol will ever do. Cast it in round one.
    - name: Imbue Armor
      advice: On a Cyborg it can put the number needed beyond the dice of small foes altogether.
    - name: Astral Battery
      advice: Fill it at bedtime, since sleep refills you. Ask the GM whether you did so last night.
    - name: Repair
      advice: It gets a downed Cyborg up for 1 AP. It also revives elevators, vehicles and informative robots.
    - name: Junk Golem
      advice: It lasts at least ten minutes and outfights the whole party. Ask if there is scrap, and time it well.
