## Lesson plans and the sheet for home. Each is one printed page, and the pages do not load this file.
## The first line is a title and what it is for. Every other line is a heading and its text. A bar stands between.

guide-gem-in =
    A lesson with GEM IN | 45 minutes, ages 14–18. Pupils give reasons for their answers, and meet ideas from many subjects and cultures.
    The day before | Start gemboard and press “{ setup-rehearse }” to see a game. Join it from your own phone on the school’s Wi-Fi. With no screen, follow the kit’s page “{ part-class_play }” instead.
    0–5 minutes | Choose the { pace-together } pace and teams of about four. Set the finish time to ten minutes before the bell. Pupils scan the code. Say that speed earns nothing, and that the class never sees who answered what.
    5–8 minutes | Try the practice question. Explain the round: everyone answers, a team’s answer is the one that most of it chose, and every team that is right rolls the die.
    8–35 minutes | Play. Read each explanation aloud, or have a pupil do it. Two or three times, press “{ poll-hold }”: the class sees how it split, neighbours try to convince each other, and all vote again. Nobody has to perform a Jump, since the team picks who does.
    35–42 minutes | Go over the three most missed questions. For each, ask why the commonest wrong answer was tempting, and how one could check the right one.
    42–45 minutes | Each pupil writes down one thing that surprised them, and one question for a new card.
    For every pupil | Give extra time in private, under “{ teams }”. Each phone can show larger text, read aloud, or use another language. Pair a pupil who has no phone with one who has.
    Afterwards | The report shows which topics need another look. Type the pupils’ own questions into a pack, and play it next time.

guide-class-gem-in =
    GEM IN · { part-class_play } | 45 minutes on one board, with no device. These rules replace the page of rules. The game may take two lessons.
    Get ready (5 minutes) | Make up to 8 teams of about four, each with a pawn on the flag. Every pupil has a set of answer cards. You keep the questions, the key, the Jump words and the sheet for positions.
    The topic | Play in rounds. The teams take turns, in their order on the sheet for positions, to give the topic by the sign on their box. On the flag or a rocket, the team chooses. Read that topic’s question from the next card, twice, with its letters. Write a two-minute question on the blackboard.
    The answer | Teams may talk quietly, for up to a minute or two. On your word, everyone holds a card under their chin, facing you. A team’s answer is the one that most of it shows. Its captain, a new one each round, chooses between tied answers.
    The move | Read the answer and the explanation. Each team that is right gets a mark on the sheet for positions, and its captain comes up to roll once and move. The others stay. Circle any question that splits the class.
    A Jump | Of the teams that have just landed on a rocket and have not had a Jump, the one furthest behind plays one. The die breaks a tie. A game has three at most. The team picks a performer and a partner team. Give the performer a Jump card, or a word from the list on a slip. On a roll of 1 or 2 it is drawn, on 3 or 4 mimed, and on 5 or 6 sung about without being said. Only the partner team guesses.
    Guessed in two minutes | The team follows its arrow. The partner moves to the next rocket ahead, or 3 boxes if there is none, and gets no Jump there. If the word is not guessed, nobody moves.
    The end | The game ends with the round in which a pawn reaches or passes the gem. If several do, the most right answers wins. Ten minutes before the bell, let the pawn furthest along win, or fill in the sheet for positions and go on next time. Ties are shared.
    Afterwards (10 minutes) | Go back to three questions that you circled. Ask why the wrong answer was tempting, and how one could check the right one.

guide-class-tzimanious =
    TZIMANIOUS · { part-class_play } | 45 minutes on one board, with no device. These rules replace the page of rules. Eight stations may take two lessons.
    Get ready (5 minutes) | Make up to 6 teams. Each has a notebook, a copy of the stories that you chose, and a pawn on the square with its animal. Every pupil has a set of answer cards. You keep the booklet, the key and the sheet for positions. The highest roll begins, and ties roll again. Then the turn passes clockwise.
    A turn | The team’s captain comes up, rolls and moves that many squares along the roads, in any direction, but without turning back in mid-move. It may stop early at a station. Nothing happens on a plain square or an animal’s, or at a station that has been played.
    A station | Pupils read its story aloud, in parts. Then every team answers each question, and may talk quietly first. On your word, everyone holds a card under their chin, facing you. A team’s answer is the one that most of it shows. Its captain, a new one at each station, chooses between tied answers.
    A second try | If any team is wrong, say so without naming it. All teams talk and show their cards again, and the second answer counts. A team that is still wrong crosses out the station in its notebook. Then read the explanation.
    Diamonds | After the last question, each team that has not crossed the station out ticks its box. If the team that stopped there is one of them, it ticks a bonus diamond too. Each station is played only once, so cross it out on the board.
    A ? square | The team rolls once more, and you read from the booklet’s mystery table, in the column “{ part-class_play }”.
    The end | When every station has been played, any teams that hold all the diamonds answer one diamond question, with one try, for a bonus. The most station diamonds wins, then the most bonus ones, and a tie is shared. Five minutes before the bell, count in the same way, or fill in the sheet for positions and go on next time.
    Afterwards (5 minutes) | Put one of the key’s questions for the class. Ask which character made the best choice, and why.

guide-teach =
    Lesson 1 of 3: Teach | 45 minutes, ages 10–14. Pupils can say what personal data is, and who may want it.
    You need | A board, slips of paper, and the comics of the station { station-data } from the booklet. Read your school’s child-protection steps first.
    0–8 minutes | Describe a made-up pupil clue by clue, with no name: her age, her street, her club, her dog. Ask after each clue whether you could find her now. Anything about a person who can be picked out is personal data (GDPR Article 4).
    8–20 minutes | Pairs read a comic and list every piece of personal data in it. Collect the list on the board. Add what is easy to miss: a voice, a photo, a place, a list of likes.
    20–32 minutes | Groups sort the list into three circles: for anyone, for people I trust, and for me and my family. Let them disagree. Health, religion and fingerprints used to recognise someone have extra protection (Article 9).
    32–40 minutes | Ask how a free game earns its money. Draw the way from a tap to a profile to an advert. Then name three rights: to see your data, to correct it and, often, to have it erased (Articles 15 to 17).
    40–45 minutes | Each pupil finishes the sentence “Before I share something, I will ask myself …”. Keep the slips for the third lesson.
    Take care | Use made-up people only. Never ask pupils to show their own phones, accounts or passwords.

guide-play =
    Lesson 2 of 3: Play | 45 minutes. Pupils use what they know on eight everyday situations.
    You need | A projector, and a phone for each pupil or a tablet for each team. With no device, follow the kit’s page “{ part-class_play }”.
    0–6 minutes | Choose TZIMANIOUS, the { pace-together } pace and up to six teams. Name the class, and set the finish time to five minutes before the bell. Try the practice question.
    6–38 minutes | Play. At each station, give the comic’s parts to pupils to read aloud. Let teams talk before they answer, and read the explanation even when all were right.
    Twice in the game | Open “{ notes }” and put its question to the class. Give it two minutes.
    38–42 minutes | Go over the most missed questions. Ask which character made the best choice, and why.
    42–45 minutes | Each team names the station that it wants to talk about next time. If the game is not over, choose “{ put-away }”, and every pawn will wait.
    Afterwards | Look at the report, and note the two stations with the most wrong answers.

guide-discuss =
    Lesson 3 of 3: Discuss | 45 minutes. Pupils turn the stories into rules of their own, and know where to get help.
    You need | The report, the slips from the first lesson, comics from the two hardest stations, large paper, and a sheet for home for each pupil.
    0–5 minutes | Agree that you will talk about the characters, and not about anyone real. Say that anyone can speak to you alone afterwards.
    5–18 minutes | Groups each take a comic, stop at the panel where it goes wrong, and act out a better ending.
    18–28 minutes | Pupils stand on a line from “agree” to “disagree”, and may move when they hear a good reason. Try “Parents should ask before they post a photo of their child” and “Adverts that know me are better than ones that do not”. There is no right side.
    28–38 minutes | Each group proposes two rules for the class chat. Vote for five, and put them on the wall.
    38–45 minutes | Pupils read their slips again, and change them if they like. Each thinks of two adults whom they could tell. Hand out the sheet for home.
    If a child tells you something | { notes-if_disclosed-always }

guide-home =
    Our data, at home | Your child has played TZIMANIOUS, a game about personal data. Here are ten minutes that you can spend together.
    Ask me | What is personal data? Which story did you like best? What would you have done in it?
    Look at one app | Open the settings of a favourite app. Who can see the profile? Does it need the location, the microphone or the contacts? Turn off what it does not need.
    Make one account safer | Give it a long password, such as four unrelated words, that is used nowhere else. Turn on two-step sign-in.
    Agree on photos | Everyone in the family asks before posting a picture of someone else. That goes for adults too.
    Spot a trick | Find a countdown, a box that is already ticked, or a “No” that is hard to see. Who gains if you hurry?
    Your child’s rights | A child, or a parent on their behalf, can ask a service what it holds, have mistakes corrected, and in many cases have the data erased (GDPR Articles 15 to 17). It should answer within a month, as a rule for free (Article 12). You can complain to your country’s data protection authority (Article 77).
    If something goes wrong | Stay calm, and thank your child for telling you. Keep the messages, then report and block. Tell the school. If a child is in danger, call 112.
    Our family’s rule | …………………………………………………………………………
