tables:
  first_names: [
    Abel, Ada, Adaeze, Aiko, Alba, Alonzo, Amara, Anders, Anouk, Ansel, Arlo, Asha, Augie, Aurelio, Basil, Bea,
    Benoît, Bettina, Birdie, Bo, Bram, Calla, Camilo, Carmen, Cass, Cato, Céleste, Chidi, Cleo, Cormac, Cruz, Dace,
    Dagny, Dalia, Dario, Delphine, Desmond, Dev, Dinah, Dov, Edda, Efraín, Elke, Elowen, Emeka, Enzo, Esme, Étienne,
    Ezra, Farah, Felix, Fen, Fidel, Flora, Freya, Gaspar, Gideon, Gilda, Greta, Gus, Hana, Harlan, Hattie, Hiro,
    Hollis, Hugo, Idris, Ilse, Imani, Inés, Ingrid, Isidro, Ivo, Jacinta, Jae, Jasper, Jethro, Jolie, Jonah, Juno,
    Kamal, Kasimir, Keiko, Kit, Kofi, Lark, Lazlo, Leda, Lennox, Linus, Lotte, Lucien, Lupe, Mabel, Magnus, Malik,
    Marisol, Mateo, Maud, Mei, Milo, Mirabel, Nadia, Nando, Nell, Niko, Noor, Odessa, Olek, Omar, Opal, Orson,
    Oswin, Paloma, Pascal, Perrin, Petra, Pilar, Priya, Quincy, Rafi, Ramona, Remy, Renata, Roscoe, Rosalind, Rufus, Sable,
    Sanjay, Saskia, Selma, Silas, Soledad, Sunny, Tadeo, Tamsin, Tariq, Tess, Thea, Tobias, Ulla, Uriel, Valentin, Vera,
    Vesper, Viggo, Wanda, Wendell, Willa, Wren, Xavier, Ximena, Yara, Yusuf, Yvette, Zadie, Zeke, Zelda, Zoltan, Zuri]

  surnames: [
    Abara, Achterberg, Acosta, Adeyemi, Alcott, Amador, Archuleta, Ashby, Baptiste, Barlow, Beaudry, Bellwether, Bishara, Blackwood, Boudreau, Brandt,
    Burdock, Cabrera, Calloway, Cardenas, Carmody, Chaudhry, Cho, Cinder, Coldwater, Corrigan, Crane, Culvert, Dagenais, Danforth, Delgado, Desrosiers,
    Diallo, Dockery, Drummond, Duarte, Dunmore, Eastlake, Eberhart, Ekwueme, Escobedo, Fairweather, Falk, Farrow, Fennimore, Figueroa, Fontaine, Furlong,
    Gagnon, Galloway, Garza, Gatewood, Ghosh, Gorski, Greaves, Gunderson, Haddad, Halloran, Hartigan, Hatch, Hayashi, Herrera, Holloway, Huxtable,
    Ibarra, Ingersoll, Ito, Ivanek, Jaeger, Jaramillo, Jessup, Juneau, Kaplan, Kearney, Kessler, Khoury, Kimura, Kovac, Lachance, Landry,
    Larkspur, Leclerc, Lindqvist, Lockhart, Lozano, Macready, Madrigal, Marchetti, Mbeki, Mercer, Milepost, Montoya, Nakamura, Navarro, Nettles, Nguyen,
    Northcott, Novak, Oakes, Obuya, Okafor, Orozco, Ostrander, Ouellette, Pacheco, Paquette, Pemberton, Petrakis, Pike, Prewitt, Quintero, Quist,
    Radcliffe, Rahimi, Rainwater, Reyes, Riddle, Rourke, Rusk, Salazar, Sandoval, Sato, Schaefer, Singh, Slate, Sokolov, Stroud, Tallis,
    Tanaka, Thibodeau, Tolliver, Tran, Trestle, Trujillo, Ulrich, Underhill, Urrutia, Valdez, Vance, Varga, Villeneuve, Vogel, Wainwright, Warrick,
    Waystone, Weatherby, Whitlock, Winslow, Wojcik, Xiong, Yarrow, Ybarra, Yoon, Youngblood, Zamora, Zeller, Zhang, Ziegler, Zielinski, Zubiri]
