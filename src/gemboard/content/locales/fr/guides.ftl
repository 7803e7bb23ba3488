guide-gem-in =
    Une séance avec GEM IN | 45 minutes, 14–18 ans. Les élèves justifient leurs réponses et découvrent des idées de disciplines et de cultures variées.
    La veille | Lancez gemboard et choisissez « { setup-rehearse } » pour voir une partie. Rejoignez-la avec votre téléphone sur le Wi-Fi de l’école. Sans écran, suivez plutôt la page « { part-class_play } » du kit.
    0–5 minutes | Choisissez le rythme { pace-together } et des équipes de quatre environ. Fixez la fin dix minutes avant la sonnerie. Les élèves scannent le code. Précisez que la vitesse ne rapporte rien et que la classe ne voit jamais qui a répondu quoi.
    5–8 minutes | Posez la question d’essai. Expliquez la manche : tout le monde répond, la réponse la plus choisie est celle de l’équipe, et chaque équipe qui a juste lance le dé.
    8–35 minutes | Jouez. Lisez ou faites lire chaque explication. Deux ou trois fois, appuyez sur « { poll-hold } » : la classe voit les avis, on tente de se convaincre entre voisins, puis on revote. Nul n’est obligé de faire un Saut : l’équipe choisit son artiste.
    35–42 minutes | Revoyez les trois questions les plus ratées. Demandez pourquoi l’erreur la plus fréquente était tentante, et comment vérifier la bonne réponse.
    42–45 minutes | Chaque élève note une découverte surprenante et une question pour une nouvelle carte.
    Pour chaque élève | Accordez discrètement du temps en plus dans « { teams } ». Chaque téléphone peut agrandir le texte, le lire à voix haute ou changer de langue. Les élèves sans téléphone jouent en binôme.
    Ensuite | Le bilan montre les thèmes à revoir. Saisissez les questions des élèves dans un pack, pour la prochaine partie.

guide-class-gem-in =
    GEM IN · { part-class_play } | 45 minutes sur un seul plateau, sans appareil. Cette page remplace celle des règles. La partie peut prendre deux séances.
    Préparation (5 minutes) | Formez jusqu’à 8 équipes de quatre environ, chacune avec un pion sur le drapeau. Chaque élève a ses cartes-réponses. Vous gardez les questions, le corrigé, les mots des Sauts et la fiche des positions.
    Le thème | Jouez par manches. Dans l’ordre de la fiche des positions, chaque équipe donne le thème par le symbole de sa case. Sur le drapeau ou une fusée, elle le choisit. Lisez deux fois la question de ce thème sur la carte suivante, avec les lettres. Écrivez au tableau les questions de deux minutes.
    La réponse | Les équipes peuvent se concerter à voix basse, une ou deux minutes au plus. À votre signal, chacun tient une carte sous son menton, face à vous. La plus montrée est la réponse de l’équipe. En cas d’égalité, son capitaine tranche. Il change à chaque manche.
    Le déplacement | Lisez la réponse et l’explication. Chaque équipe qui a juste gagne un bâton sur votre fiche, et son capitaine vient lancer le dé une fois et avancer. Les autres restent. Entourez les questions qui divisent la classe.
    Un Saut | Parmi les équipes qui viennent d’arriver sur une fusée et n’ont pas eu de Saut, la moins avancée en joue un (trois par partie au plus). Le dé départage. Elle choisit son artiste et une équipe partenaire. Donnez une carte Saut, ou un mot de la liste sur un papier, à l’artiste, qui lance le dé. 1 ou 2 : dessin. 3 ou 4 : mime. 5 ou 6 : chanson, sans dire le mot. Seule l’équipe partenaire devine.
    Trouvé en deux minutes | L’équipe suit sa flèche. Sa partenaire va à la prochaine fusée, sans y jouer de Saut, ou avance de 3 cases s’il n’y en a plus. Si le mot n’est pas trouvé, personne ne bouge.
    La fin | La dernière manche est celle où un pion atteint ou dépasse la gemme. S’ils sont plusieurs, le plus de bonnes réponses l’emporte. Dix minutes avant la sonnerie, faites gagner le pion le plus avancé, ou notez les positions pour la prochaine fois. Les ex æquo partagent la victoire.
    Ensuite (10 minutes) | Revoyez trois des questions entourées. Demandez pourquoi l’erreur était tentante, et comment vérifier la bonne réponse.

guide-class-tzimanious =
    TZIMANIOUS · { part-class_play } | 45 minutes sur un seul plateau, sans appareil. Cette page remplace celle des règles. Huit stations peuvent prendre deux séances.
    Préparation (5 minutes) | Formez jusqu’à 6 équipes. Chacune a un carnet, les histoires que vous avez choisies et un pion sur la case de son animal. Chaque élève a ses cartes-réponses. Vous gardez le livret, le corrigé et la fiche des positions. Le plus fort au dé commence, et les ex æquo relancent. Puis on tourne dans le sens horaire.
    Un tour | Le capitaine de l’équipe vient lancer le dé et avance d’autant de cases sur les routes, où il veut, sans faire demi-tour. Il peut s’arrêter plus tôt à une station. Rien ne se passe sur une case vide, une case départ ou une station déjà jouée.
    Une station | Les élèves lisent l’histoire à voix haute, un rôle chacun. Puis toutes les équipes répondent à chaque question, et peuvent d’abord se concerter à voix basse. À votre signal, chacun tient une carte sous son menton, face à vous. La plus montrée est la réponse de l’équipe. En cas d’égalité, son capitaine tranche. Il change à chaque station.
    Second essai | Si une équipe a faux, dites-le sans la nommer. Toutes se concertent et montrent à nouveau leurs cartes : c’est cette réponse qui compte. Celles qui ont encore faux barrent la station dans leur carnet. Lisez ensuite l’explication.
    Les diamants | Après la dernière question, chaque équipe qui n’a pas barré la station la coche. Si c’est celle qui s’y est arrêtée, elle coche aussi un diamant bonus. Chaque station ne se joue qu’une fois : barrez-la sur le plateau.
    Une case « ? » | L’équipe relance le dé et vous lisez le tableau mystère du livret, colonne « { part-class_play } ».
    La fin | Une fois toutes les stations jouées, les équipes qui ont tous les diamants répondent à une question diamant, en un seul essai, pour un bonus. Le plus de diamants de station l’emporte, puis le plus de bonus. Les ex æquo partagent la victoire. Cinq minutes avant la sonnerie, comptez de même, ou notez les positions pour la prochaine fois.
    Ensuite (5 minutes) | Posez une des questions pour la classe, dans le corrigé. Demandez quel personnage a fait le meilleur choix, et pourquoi.

guide-teach =
    Séance 1 sur 3 : Apprendre | 45 minutes, 10–14 ans. Les élèves savent dire ce qu’est une donnée personnelle et qui elle peut intéresser.
    Matériel | Un tableau, des petits papiers et les BD de la station { station-data }, dans le livret. Lisez d’abord la procédure de protection de l’enfance de votre école.
    0–8 minutes | Décrivez une élève imaginaire indice par indice, sans la nommer : son âge, sa rue, son club, son chien. À chaque indice, demandez si l’on pourrait la retrouver. Toute information sur une personne identifiable est une donnée personnelle (RGPD, article 4).
    8–20 minutes | Par deux, les élèves lisent une BD et y relèvent les données personnelles. Notez-les au tableau. Ajoutez ce qu’on oublie vite : une voix, une photo, un lieu, une liste de « j’aime ».
    20–32 minutes | Les groupes trient la liste en trois cercles : pour tout le monde, pour les personnes de confiance, pour ma famille et moi. Laissez-les débattre. La santé, la religion et les empreintes servant à identifier quelqu’un sont mieux protégées (article 9).
    32–40 minutes | Demandez comment un jeu gratuit gagne de l’argent. Tracez le chemin du clic au profil, puis à la publicité. Citez trois droits : voir ses données, les corriger et, souvent, les faire effacer (articles 15 à 17).
    40–45 minutes | Chaque élève complète la phrase « Avant de partager quelque chose, je me demanderai… ». Gardez les papiers pour la séance 3.
    Attention | Ne prenez que des personnes imaginaires. Ne demandez jamais aux élèves de montrer leur téléphone, leurs comptes ou leurs mots de passe.

guide-play =
    Séance 2 sur 3 : Jouer | 45 minutes. Les élèves appliquent leurs acquis à huit situations du quotidien.
    Matériel | Un projecteur, et un téléphone par élève ou une tablette par équipe. Sans appareil, suivez la page « { part-class_play } » du kit.
    0–6 minutes | Choisissez TZIMANIOUS, le rythme { pace-together } et six équipes au plus. Nommez la classe et fixez la fin cinq minutes avant la sonnerie. Posez la question d’essai.
    6–38 minutes | Jouez. À chaque station, distribuez les rôles de la BD à lire à voix haute. Laissez les équipes se concerter, et lisez l’explication même si toutes ont juste.
    Deux fois dans la partie | Ouvrez « { notes } » et posez la question à la classe. Comptez deux minutes.
    38–42 minutes | Revoyez les questions les plus ratées. Demandez quel personnage a fait le meilleur choix, et pourquoi.
    42–45 minutes | Chaque équipe cite la station dont elle veut reparler. Si la partie n’est pas finie, choisissez « { put-away } » : les pions attendront.
    Ensuite | Consultez le bilan et notez les deux stations qui comptent le plus d’erreurs.

guide-discuss =
    Séance 3 sur 3 : Débattre | 45 minutes. Les élèves tirent des histoires leurs propres règles et savent où trouver de l’aide.
    Matériel | Le bilan, les papiers de la séance 1, des BD des deux stations les plus difficiles, de grandes feuilles et une fiche famille par élève.
    0–5 minutes | Convenez de parler des personnages, jamais de personnes réelles. Dites que chacun pourra vous parler en privé ensuite.
    5–18 minutes | Chaque groupe prend une BD, s’arrête à la vignette où tout dérape et joue une meilleure fin.
    18–28 minutes | Les élèves se placent sur une ligne de « d’accord » à « pas d’accord », et bougent si un argument les convainc. Essayez « Les parents devraient demander avant de publier une photo de leur enfant » et « Les pubs qui me connaissent valent mieux que les autres ». Il n’y a pas de bon côté.
    28–38 minutes | Chaque groupe propose deux règles pour la messagerie de la classe. Retenez-en cinq par un vote et affichez-les.
    38–45 minutes | Les élèves relisent leur papier et le modifient à leur gré. Chacun pense à deux adultes à qui se confier. Distribuez la fiche famille.
    Si un enfant se confie | { notes-if_disclosed-always }

guide-home =
    Nos données, à la maison | Votre enfant a joué à TZIMANIOUS, un jeu sur les données personnelles. Voici dix minutes à passer ensemble.
    Demandez-moi | Qu’est-ce qu’une donnée personnelle ? Quelle histoire as-tu préférée ? Qu’aurais-tu fait à leur place ?
    Examinez une appli | Ouvrez les réglages d’une appli favorite. Qui voit le profil ? A-t-elle besoin de la position, du micro ou des contacts ? Désactivez le superflu.
    Sécurisez un compte | Donnez-lui un mot de passe long et unique, par exemple quatre mots sans rapport. Activez la validation en deux étapes.
    Une règle pour les photos | Dans la famille, on demande avant de publier la photo de quelqu’un. Les adultes aussi.
    Repérez un piège | Trouvez un compte à rebours, une case déjà cochée ou un « Non » peu visible. Qui gagne à vous presser ?
    Les droits de votre enfant | Un enfant, ou un parent en son nom, peut demander à un service quelles données il détient, les faire corriger et, souvent, effacer (RGPD, articles 15 à 17). La réponse est due sous un mois, en principe sans frais (article 12). Vous pouvez saisir l’autorité de protection des données de votre pays (article 77).
    En cas de problème | Restez calme et remerciez votre enfant d’en avoir parlé. Gardez les messages, puis signalez et bloquez. Prévenez l’école. Si un enfant est en danger, appelez le 112.
    Notre règle en famille | …………………………………………………………………………
