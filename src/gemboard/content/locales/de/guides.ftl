guide-gem-in =
    Eine Stunde mit GEM IN | 45 Minuten, 14–18 Jahre. Die Lernenden begründen ihre Antworten und begegnen Ideen aus vielen Fächern und Kulturen.
    Am Vortag | Starten Sie gemboard und wählen Sie „{ setup-rehearse }“, um ein Spiel zu sehen. Treten Sie im Schul-WLAN mit Ihrem Handy bei. Ohne Bildschirm folgen Sie der Seite „{ part-class_play }“ im Spielset.
    0–5 Minuten | Wählen Sie den Modus „{ pace-together }“ und Teams von etwa vier. Legen Sie den Schluss auf zehn Minuten vor dem Gong. Alle scannen den Code. Sagen Sie, dass Tempo nichts bringt und die Klasse nie sieht, wer was geantwortet hat.
    5–8 Minuten | Stellen Sie die Probefrage. Erklären Sie die Runde: Alle antworten, im Team zählt die häufigste Antwort, und jedes Team, das richtig liegt, würfelt.
    8–35 Minuten | Spielen Sie. Lesen Sie jede Erklärung vor oder lassen Sie vorlesen. Wählen Sie zwei- bis dreimal „{ poll-hold }“: Die Klasse sieht die Verteilung, diskutiert zu zweit und stimmt neu ab. Niemand muss beim Sprung auftreten, denn das Team wählt, wer darstellt.
    35–42 Minuten | Besprechen Sie die drei schwersten Fragen. Warum war die häufigste falsche Antwort verlockend, und wie ließe sich die richtige prüfen?
    42–45 Minuten | Alle notieren etwas, das sie überrascht hat, und eine Frage für eine neue Karte.
    Für alle | Unter „{ teams }“ geben Sie diskret mehr Zeit. Jedes Handy kann größere Schrift zeigen, vorlesen oder die Sprache wechseln. Wer kein Handy hat, spielt bei jemandem mit.
    Danach | Die Auswertung zeigt, welche Themen zu wiederholen sind. Tragen Sie die Fragen der Klasse in ein Paket ein und spielen Sie es nächstes Mal.

guide-class-gem-in =
    GEM IN · { part-class_play } | 45 Minuten, ein Spielplan, kein Gerät. Diese Regeln ersetzen die Regelseite. Das Spiel kann zwei Stunden füllen.
    Vorbereitung (5 Minuten) | Bilden Sie bis zu 8 Teams von etwa vier, mit je einer Figur auf der Flagge. Alle haben einen Satz Antwortkarten. Sie behalten Fragen, Lösungen, Sprungwörter und Spielstandblatt.
    Das Thema | Spielen Sie in Runden. In der Reihenfolge des Spielstandblatts gibt das Zeichen auf dem Feld eines Teams das Thema vor. Auf der Flagge oder einer Rakete wählt es frei. Lesen Sie die passende Frage der nächsten Karte zweimal vor, mit den Buchstaben. Zwei-Minuten-Fragen schreiben Sie an die Tafel.
    Die Antwort | Die Teams dürfen sich bis zu ein oder zwei Minuten leise beraten. Auf Ihr Zeichen halten alle eine Karte unters Kinn, zu Ihnen gedreht. Im Team zählt die häufigste Antwort. Bei Gleichstand entscheidet der Captain, der jede Runde wechselt.
    Der Zug | Lesen Sie Antwort und Erklärung vor. Jedes Team, das richtig liegt, bekommt einen Strich auf dem Blatt. Sein Captain kommt nach vorn, würfelt einmal und zieht. Die anderen bleiben stehen. Kreisen Sie umstrittene Fragen ein.
    Ein Sprung | Von den Teams, die gerade auf einer Rakete gelandet sind und noch keinen Sprung hatten, springt das hinterste. Bei Gleichstand wird gewürfelt. Pro Spiel gibt es höchstens drei Sprünge. Das Team wählt ein Partnerteam und eine Person, die darstellt. Geben Sie ihr eine Sprungkarte oder einen Zettel mit einem Wort der Liste. Würfelt sie 1 oder 2, zeichnet sie, bei 3 oder 4 macht sie Pantomime, bei 5 oder 6 singt sie, ohne das Wort zu nennen. Nur das Partnerteam rät.
    In zwei Minuten erraten | Das Team folgt seinem Pfeil. Das Partnerteam rückt zur nächsten Rakete vor, ohne dort zu springen, oder 3 Felder, wenn keine mehr kommt. Wird das Wort nicht erraten, zieht niemand.
    Das Ende | Das Spiel endet mit der Runde, in der eine Figur den Edelstein erreicht oder darüber hinauskommt. Bei mehreren gewinnt, wer öfter richtig lag. Zehn Minuten vor dem Gong gewinnt die vorderste Figur, oder Sie notieren den Spielstand fürs nächste Mal. Bei Gleichstand wird der Sieg geteilt.
    Danach (10 Minuten) | Besprechen Sie drei der eingekreisten Fragen. Warum war die falsche Antwort verlockend, und wie ließe sich die richtige prüfen?

guide-class-tzimanious =
    TZIMANIOUS · { part-class_play } | 45 Minuten, ein Spielplan, kein Gerät. Diese Regeln ersetzen die Regelseite. Acht Stationen können zwei Stunden füllen.
    Vorbereitung (5 Minuten) | Bilden Sie bis zu 6 Teams. Jedes hat ein Sammelheft, die von Ihnen gewählten Geschichten und eine Figur auf dem Feld mit seinem Tier. Jedes Kind hat einen Satz Antwortkarten. Sie behalten Spielheft, Lösungen und Spielstandblatt. Der höchste Wurf beginnt, bei Gleichstand wird neu gewürfelt. Dann geht es im Uhrzeigersinn weiter.
    Ein Zug | Der Captain des Teams kommt nach vorn, würfelt und zieht so viele Felder die Straßen entlang, in beliebiger Richtung, aber ohne umzukehren. An einer Station darf es vorzeitig halten. Auf leeren Feldern, Tierfeldern und gespielten Stationen passiert nichts.
    Eine Station | Die Kinder lesen die Geschichte mit verteilten Rollen vor. Dann beantwortet jedes Team jede Frage und darf sich vorher leise beraten. Auf Ihr Zeichen halten alle eine Karte unters Kinn, zu Ihnen gedreht. Im Team zählt die häufigste Antwort. Bei Gleichstand entscheidet der Captain, der an jeder Station wechselt.
    Zweiter Versuch | Liegt ein Team falsch, sagen Sie das, ohne es zu nennen. Alle Teams beraten sich und zeigen ihre Karten erneut. Die zweite Antwort zählt. Wer dann falsch liegt, streicht die Station im Sammelheft durch. Lesen Sie dann die Erklärung vor.
    Diamanten | Nach der letzten Frage hakt jedes Team die Station ab, das sie nicht durchgestrichen hat. Schafft es das Team, das dort steht, hakt es auch einen Bonusdiamanten ab. Jede Station wird nur einmal gespielt: Streichen Sie sie auf dem Spielplan durch.
    Ein ?-Feld | Das Team würfelt noch einmal, Sie lesen aus der Ereignistabelle im Spielheft vor, Spalte „{ part-class_play }“.
    Das Ende | Sind alle Stationen gespielt, beantworten die Teams mit allen Diamanten eine Diamantfrage: ein Versuch für einen Bonus. Es zählen erst die Stations-, dann die Bonusdiamanten. Bei Gleichstand wird der Sieg geteilt. Fünf Minuten vor dem Gong zählen Sie genauso oder notieren den Spielstand fürs nächste Mal.
    Danach (5 Minuten) | Stellen Sie eine „Frage an die Klasse“ aus den Lösungen. Welche Comicfigur hat am besten entschieden, und warum?

guide-teach =
    Stunde 1 von 3: Verstehen | 45 Minuten, 10–14 Jahre. Die Kinder können sagen, was personenbezogene Daten sind und wer sie haben möchte.
    Material | Tafel, Zettel und die Comics der Station „{ station-data }“ aus dem Spielheft. Lesen Sie vorab das Kinderschutzkonzept Ihrer Schule.
    0–8 Minuten | Beschreiben Sie Schritt für Schritt eine erfundene Schülerin, ohne Namen: Alter, Straße, Verein, Hund. Fragen Sie nach jedem Hinweis, ob man sie jetzt finden könnte. Alle Angaben über eine identifizierbare Person sind personenbezogene Daten (Art. 4 DSGVO).
    8–20 Minuten | Die Kinder lesen zu zweit einen Comic und notieren alle personenbezogenen Daten darin. Sammeln Sie an der Tafel. Ergänzen Sie, was man leicht übersieht: Stimme, Foto, Ort, Likes.
    20–32 Minuten | Gruppen ordnen die Liste in drei Kreise: für alle, für Vertraute, für mich und meine Familie. Uneinigkeit ist erlaubt. Gesundheit, Religion und Fingerabdrücke zur Identifizierung sind besonders geschützt (Art. 9).
    32–40 Minuten | Fragen Sie, wie ein Gratisspiel Geld verdient. Zeichnen Sie den Weg vom Klick über das Profil zur Werbung. Nennen Sie dann drei Rechte: die eigenen Daten einsehen, berichtigen und oft auch löschen lassen (Art. 15 bis 17).
    40–45 Minuten | Jedes Kind ergänzt den Satz „Bevor ich etwas teile, frage ich mich …“. Heben Sie die Zettel für die dritte Stunde auf.
    Wichtig | Nutzen Sie nur erfundene Personen. Lassen Sie Kinder nie eigene Handys, Konten oder Passwörter zeigen.

guide-play =
    Stunde 2 von 3: Spielen | 45 Minuten. Die Kinder wenden ihr Wissen auf acht Alltagssituationen an.
    Material | Ein Beamer und ein Handy pro Kind oder ein Tablet pro Team. Ohne Gerät folgen Sie der Seite „{ part-class_play }“ im Spielset.
    0–6 Minuten | Wählen Sie TZIMANIOUS, den Modus „{ pace-together }“ und bis zu sechs Teams. Tragen Sie die Klasse ein und legen Sie den Schluss auf fünf Minuten vor dem Gong. Stellen Sie die Probefrage.
    6–38 Minuten | Spielen Sie. Lassen Sie jeden Comic mit verteilten Rollen lesen. Die Teams beraten sich vor der Antwort. Lesen Sie die Erklärung auch vor, wenn alle richtig lagen.
    Zweimal im Spiel | Öffnen Sie „{ notes }“ und stellen Sie der Klasse die Frage dort. Geben Sie zwei Minuten Zeit.
    38–42 Minuten | Besprechen Sie die schwersten Fragen. Welche Comicfigur hat am besten entschieden, und warum?
    42–45 Minuten | Jedes Team nennt die Station, über die es nächstes Mal sprechen möchte. Läuft das Spiel noch, wählen Sie „{ put-away }“: Alle Figuren bleiben stehen.
    Danach | Notieren Sie aus der Auswertung die zwei Stationen mit den meisten falschen Antworten.

guide-discuss =
    Stunde 3 von 3: Besprechen | 45 Minuten. Die Kinder machen aus den Geschichten eigene Regeln und wissen, wo sie Hilfe finden.
    Material | Die Auswertung, die Zettel der ersten Stunde, Comics der zwei schwersten Stationen, Plakatpapier und ein Elternblatt pro Kind.
    0–5 Minuten | Vereinbaren Sie, über die Comicfiguren zu sprechen, nicht über echte Personen. Sagen Sie, dass jedes Kind danach allein mit Ihnen reden kann.
    5–18 Minuten | Jede Gruppe nimmt einen Comic, stoppt bei dem Bild, in dem es schiefgeht, und spielt ein besseres Ende vor.
    18–28 Minuten | Die Kinder stellen sich auf eine Linie von „stimmt“ bis „stimmt nicht“ und dürfen bei einem guten Argument wechseln. Etwa: „Eltern sollten fragen, bevor sie ein Foto ihres Kindes posten“ und „Werbung, die mich kennt, ist besser als andere“. Es gibt keine richtige Seite.
    28–38 Minuten | Jede Gruppe schlägt zwei Regeln für den Klassenchat vor. Die Klasse wählt fünf und hängt sie auf.
    38–45 Minuten | Die Kinder lesen ihre Zettel noch einmal und dürfen sie ändern. Jedes überlegt sich zwei Erwachsene, denen es sich anvertrauen könnte. Verteilen Sie das Elternblatt.
    Wenn ein Kind sich Ihnen anvertraut | { notes-if_disclosed-always }

guide-home =
    Unsere Daten zu Hause | Ihr Kind hat TZIMANIOUS gespielt, ein Spiel über personenbezogene Daten. Hier sind Ideen für zehn gemeinsame Minuten.
    Fragen Sie Ihr Kind | Was sind personenbezogene Daten? Welche Geschichte gefiel dir am besten? Was hättest du getan?
    Eine App ansehen | Öffnen Sie die Einstellungen einer Lieblings-App. Wer sieht das Profil? Braucht sie Standort, Mikrofon oder Kontakte? Schalten Sie Unnötiges ab.
    Ein Konto sichern | Wählen Sie ein langes Passwort nur für dieses Konto, etwa vier Wörter ohne Zusammenhang. Schalten Sie die Zwei-Faktor-Anmeldung ein.
    Fotos absprechen | Alle in der Familie fragen, bevor sie ein Bild von anderen posten. Das gilt auch für Erwachsene.
    Einen Trick entlarven | Suchen Sie einen Countdown, ein schon gesetztes Häkchen oder ein verstecktes „Nein“. Wem nützt Ihre Eile?
    Die Rechte Ihres Kindes | Ein Kind oder seine Eltern können einen Dienst fragen, was er speichert, Fehler berichtigen und die Daten oft auch löschen lassen (Art. 15 bis 17 DSGVO). Er soll binnen eines Monats antworten, in der Regel kostenlos (Art. 12). Sie können sich bei der Datenschutzbehörde Ihres Landes beschweren (Art. 77).
    Wenn etwas schiefgeht | Bleiben Sie ruhig und danken Sie Ihrem Kind für sein Vertrauen. Erst Nachrichten sichern, dann melden und blockieren. Informieren Sie die Schule. Ist ein Kind in Gefahr, rufen Sie die 112 an.
    Unsere Familienregel | …………………………………………………………………………
