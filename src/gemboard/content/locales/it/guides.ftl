guide-gem-in =
    Una lezione con GEM IN | 45 minuti, 14–18 anni. Gli alunni motivano le loro risposte e incontrano idee di molte materie e culture.
    Il giorno prima | Avvii gemboard e prema «{ setup-rehearse }» per vedere una partita. Entri dal suo telefono, sul Wi-Fi della scuola. Senza schermo, segua invece la pagina «{ part-class_play }» del kit.
    Minuti 0–5 | Scelga il ritmo { pace-together } e squadre di circa quattro. Fissi la fine a dieci minuti dalla campanella. Gli alunni inquadrano il codice. Spieghi che la velocità non dà punti e che la classe non vede mai chi ha risposto cosa.
    Minuti 5–8 | Faccia la domanda di prova. Spieghi il giro: tutti rispondono, la risposta della squadra è la più votata e ogni squadra che risponde bene tira il dado.
    Minuti 8–35 | Si gioca. Legga o faccia leggere ad alta voce ogni spiegazione. Due o tre volte prema «{ poll-hold }»: la classe vede come si è divisa, i vicini provano a convincersi e tutti rivotano. Nessuno deve esibirsi per forza in un Salto: sceglie la squadra chi lo fa.
    Minuti 35–42 | Riveda le tre domande più sbagliate. Per ognuna chieda perché l’errore più frequente sembrava giusto e come si può verificare la risposta corretta.
    Minuti 42–45 | Ognuno scrive una cosa che non si aspettava e una domanda per una nuova carta.
    Per ogni alunno | Dia più tempo in modo riservato, da «{ teams }». Ogni telefono può ingrandire il testo, leggere ad alta voce o cambiare lingua. Affianchi chi non ha un telefono a chi lo ha.
    Dopo | Il resoconto indica gli argomenti da rivedere. Inserisca le domande degli alunni in un pacchetto e lo usi la prossima volta.

guide-class-gem-in =
    GEM IN · { part-class_play } | 45 minuti su un solo tabellone, senza dispositivi. Questa pagina sostituisce quella delle regole. La partita può richiedere due lezioni.
    Preparazione (5 minuti) | Formi fino a 8 squadre di circa quattro, ognuna con una pedina sulla bandiera. Ogni alunno ha le sue carte risposta. Lei tiene le domande, le soluzioni, le parole dei Salti e il foglio delle posizioni.
    L’argomento | Si gioca a giri. A turno, nell’ordine del foglio delle posizioni, il simbolo sulla casella di una squadra decide l’argomento. Sulla bandiera o su un razzo lo sceglie la squadra. Legga due volte la domanda su quell’argomento dalla carta successiva, con le lettere. Scriva alla lavagna quelle da due minuti.
    La risposta | Le squadre possono consultarsi sottovoce, per uno o due minuti al massimo. Al suo via, tutti tengono una carta sotto il mento, rivolta a lei. La risposta della squadra è la più votata. In caso di parità decide il capitano, che cambia a ogni giro.
    La mossa | Legga la risposta e la spiegazione. Ogni squadra che ha risposto bene riceve una tacca sul foglio, e il suo capitano viene a tirare una volta e a muovere. Le altre restano ferme. Cerchi con la matita le domande che dividono la classe.
    Un Salto | Tra le squadre appena finite su un razzo che non hanno ancora fatto un Salto, lo gioca quella più indietro. A parità decide il dado. Se ne fanno al massimo tre a partita. La squadra sceglie un interprete e una squadra partner. Dia una carta Salto, o un foglietto con una parola dell’elenco, all’interprete, che tira: con 1 o 2 la disegna, con 3 o 4 la mima, con 5 o 6 canta sul tema senza dirla. Indovina solo la squadra partner.
    Indovinata in due minuti | La squadra segue la freccia. La squadra partner va al prossimo razzo, senza fare lì un Salto, o avanza di 3 caselle se non ce ne sono più. Se la parola non è indovinata, nessuno si muove.
    La fine | L’ultimo giro è quello in cui una pedina raggiunge o supera la gemma. Se sono più d’una, vince chi ha più risposte giuste. Dieci minuti prima della campanella, faccia vincere la pedina più avanti, oppure annoti le posizioni per la prossima volta. Chi pareggia vince a pari merito.
    Dopo (10 minuti) | Riveda tre delle domande cerchiate. Chieda perché l’errore sembrava giusto e come si può verificare la risposta corretta.

guide-class-tzimanious =
    TZIMANIOUS · { part-class_play } | 45 minuti su un solo tabellone, senza dispositivi. Questa pagina sostituisce quella delle regole. Otto stazioni possono richiedere due lezioni.
    Preparazione (5 minuti) | Formi fino a 6 squadre. Ognuna ha un taccuino, una copia delle storie scelte da lei e una pedina sulla casella con il proprio animale. Ogni alunno ha le sue carte risposta. Lei tiene il libretto, le soluzioni e il foglio delle posizioni. Inizia chi fa il tiro più alto, e chi pareggia tira di nuovo. Poi si va in senso orario.
    Un turno | Il capitano della squadra viene a tirare e muove di altrettante caselle lungo le strade, in qualsiasi direzione, senza tornare subito indietro. Può fermarsi prima a una stazione. Su una casella vuota o di partenza, o su una stazione già giocata non succede nulla.
    Una stazione | Gli alunni leggono la storia ad alta voce, dividendosi le parti. Poi tutte le squadre rispondono a ogni domanda, e prima possono consultarsi sottovoce. Al suo via, tutti tengono una carta sotto il mento, rivolta a lei. La risposta della squadra è la più votata. In caso di parità decide il capitano, che cambia a ogni stazione.
    Secondo tentativo | Se una squadra sbaglia, lo dica senza nominarla. Tutte si consultano e mostrano di nuovo le carte: vale la seconda risposta. Chi sbaglia ancora barra la stazione sul taccuino. Poi legga la spiegazione.
    I diamanti | Dopo l’ultima domanda, ogni squadra che non ha barrato la stazione la spunta. Se è quella che si è fermata lì, spunta anche un diamante bonus. Ogni stazione si gioca una volta sola: la barri sul tabellone.
    Una casella ? | La squadra tira ancora e lei legge la tabella mistero del libretto, alla colonna «{ part-class_play }».
    La fine | Giocate tutte le stazioni, le squadre con tutti i diamanti rispondono a una domanda diamante, con un solo tentativo, per un bonus. Vince chi ha più diamanti delle stazioni, poi chi ha più bonus, altrimenti è pari merito. Cinque minuti prima della campanella, conti allo stesso modo, oppure annoti le posizioni per la prossima volta.
    Dopo (5 minuti) | Ponga una delle domande per la classe che trova nelle soluzioni. Chieda quale personaggio ha fatto la scelta migliore, e perché.

guide-teach =
    Lezione 1 di 3: Imparare | 45 minuti, 10–14 anni. Gli alunni sanno dire che cosa sono i dati personali e chi può volerli.
    Occorrente | Lavagna, foglietti e i fumetti della stazione «{ station-data }», dal libretto. Legga prima le procedure della scuola per la tutela dei minori.
    Minuti 0–8 | Descriva un’alunna inventata, un indizio alla volta e senza nome: l’età, la via, lo sport, il cane. Dopo ogni indizio chieda se ora si potrebbe trovarla. Ogni informazione su una persona identificabile è un dato personale (GDPR, art. 4).
    Minuti 8–20 | A coppie, leggono un fumetto ed elencano tutti i dati personali. Li raccolga alla lavagna. Aggiunga ciò che può sfuggire: una voce, una foto, un luogo, una serie di «mi piace».
    Minuti 20–32 | I gruppi dividono l’elenco in tre cerchi: per chiunque, per chi ha la mia fiducia, per me e la mia famiglia. Lasci spazio al disaccordo. Salute, religione e impronte usate per riconoscere qualcuno sono più protette (art. 9).
    Minuti 32–40 | Chieda come guadagna un gioco gratuito. Disegni il percorso dal tocco al profilo alla pubblicità. Poi presenti tre diritti: vedere i propri dati, correggerli e, spesso, farli cancellare (artt. 15–17).
    Minuti 40–45 | Ognuno completa la frase «Prima di condividere qualcosa, mi chiederò…». Conservi i foglietti per la terza lezione.
    Attenzione | Usi solo persone inventate. Non chieda mai agli alunni di mostrare i loro telefoni, account o password.

guide-play =
    Lezione 2 di 3: Giocare | 45 minuti. Gli alunni applicano ciò che sanno a otto situazioni quotidiane.
    Occorrente | Un proiettore e un telefono a testa, o un tablet per squadra. Senza dispositivi, segua la pagina «{ part-class_play }» del kit.
    Minuti 0–6 | Scelga TZIMANIOUS, il ritmo { pace-together } e fino a sei squadre. Indichi la classe e fissi la fine a cinque minuti dalla campanella. Faccia la domanda di prova.
    Minuti 6–38 | Si gioca. A ogni stazione assegni le parti del fumetto da leggere ad alta voce. Lasci parlare le squadre prima di rispondere e legga la spiegazione anche se nessuno ha sbagliato.
    Due volte in partita | Apra «{ notes }» e ponga la domanda alla classe. Le dedichi due minuti.
    Minuti 38–42 | Riveda le domande più sbagliate. Chieda quale personaggio ha fatto la scelta migliore, e perché.
    Minuti 42–45 | Ogni squadra indica la stazione di cui vuole parlare la prossima volta. Se la partita non è finita, scelga «{ put-away }»: le pedine aspetteranno.
    Dopo | Guardi il resoconto e annoti le due stazioni con più risposte sbagliate.

guide-discuss =
    Lezione 3 di 3: Discutere | 45 minuti. Gli alunni ricavano dalle storie regole proprie e sanno dove chiedere aiuto.
    Occorrente | Il resoconto, i foglietti della prima lezione, i fumetti delle due stazioni più difficili, cartelloni e una scheda per casa a testa.
    Minuti 0–5 | Concordi con la classe che si parla dei personaggi, non di persone reali. Dica che dopo chiunque può parlarle in privato.
    Minuti 5–18 | Ogni gruppo prende un fumetto, si ferma alla vignetta in cui le cose vanno storte e recita un finale migliore.
    Minuti 18–28 | Gli alunni si dispongono su una linea da «d’accordo» a «non d’accordo» e possono spostarsi se sentono un buon motivo. Provi con «I genitori dovrebbero chiedere prima di pubblicare foto dei figli» e «Le pubblicità che mi conoscono sono meglio delle altre». Non c’è un lato giusto.
    Minuti 28–38 | Ogni gruppo propone due regole per la chat di classe. Se ne votano cinque, da appendere in aula.
    Minuti 38–45 | Gli alunni rileggono i foglietti e, se vogliono, li cambiano. Ognuno pensa a due adulti con cui potrebbe confidarsi. Distribuisca la scheda per casa.
    Se un minore si confida | { notes-if_disclosed-always }

guide-home =
    I nostri dati, a casa | Suo figlio o sua figlia ha giocato a TZIMANIOUS, un gioco sui dati personali. Ecco dieci minuti da passare insieme.
    Da chiedere | Che cosa sono i dati personali? Quale storia ti è piaciuta di più? Tu che cosa avresti fatto?
    Guardate un’app | Aprite le impostazioni di un’app preferita. Chi può vedere il profilo? Le servono posizione, microfono o contatti? Disattivate ciò che non serve.
    Proteggete un account | Scegliete una password lunga, come quattro parole slegate, mai usata altrove. Attivate la verifica in due passaggi.
    Un patto sulle foto | In famiglia tutti chiedono il permesso prima di pubblicare la foto di qualcun altro. Anche gli adulti.
    Scovate un trucco | Cercate un conto alla rovescia, una casella già spuntata o un «No» poco visibile. Chi ci guadagna se avete fretta?
    I diritti dei figli | Un minore, o un genitore per suo conto, può chiedere a un servizio quali dati ha, farli correggere e in molti casi farli cancellare (GDPR, artt. 15–17). La risposta è dovuta entro un mese, di norma gratis (art. 12). Si può presentare reclamo al Garante per la protezione dei dati del proprio Paese (art. 77).
    Se qualcosa va storto | Mantenga la calma e ringrazi suo figlio o sua figlia per averne parlato. Conservi i messaggi, poi segnali e blocchi. Avvisi la scuola. Se un minore è in pericolo, chiami il 112.
    La nostra regola | …………………………………………………………………………
