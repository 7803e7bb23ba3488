guide-gem-in =
    Uma aula com o GEM IN | 45 minutos, dos 14 aos 18 anos. Os alunos justificam as suas respostas e descobrem ideias de várias disciplinas e culturas.
    Na véspera | Inicie o gemboard e carregue em «{ setup-rehearse }» para ver um jogo. Entre com o seu telemóvel, no Wi-Fi da escola. Sem ecrã, siga antes a página «{ part-class_play }» do kit.
    0–5 minutos | Escolha o ritmo { pace-together } e equipas de cerca de quatro. Marque o fim para dez minutos antes do toque. Os alunos leem o código. Diga que a rapidez não dá pontos e que a turma nunca vê quem respondeu o quê.
    5–8 minutos | Faça a pergunta de treino. Explique a ronda: todos respondem, a resposta da equipa é a mais votada, e as equipas que acertam lançam o dado.
    8–35 minutos | Joguem. Leia cada explicação em voz alta, ou peça a um aluno. Duas ou três vezes, carregue em «{ poll-hold }»: a turma vê como votou, cada um tenta convencer o colega do lado e todos votam de novo. Ninguém é obrigado a atuar num Salto, pois a equipa escolhe quem vai.
    35–42 minutos | Reveja as três perguntas mais falhadas. Em cada uma, pergunte porque era tentador o erro mais comum e como se poderia confirmar a resposta certa.
    42–45 minutos | Cada aluno escreve algo que o surpreendeu e uma pergunta para uma nova carta.
    Para todos os alunos | Dê tempo extra em privado, em «{ teams }». Cada telemóvel pode aumentar o texto, ler em voz alta ou usar outra língua. Junte quem não tem telemóvel a quem tem.
    Depois | O relatório mostra os temas a rever. Escreva as perguntas dos alunos num pacote e use-o da próxima vez.

guide-class-gem-in =
    GEM IN · { part-class_play } | 45 minutos num só tabuleiro, sem aparelhos. Esta página substitui a das regras. O jogo pode levar duas aulas.
    Preparação (5 minutos) | Forme até 8 equipas de cerca de quatro, cada uma com um peão na bandeira. Cada aluno tem os seus cartões de resposta. Fique com as perguntas, as soluções, as palavras de Salto e a folha das posições.
    O tema | Joguem por rondas. À vez, pela ordem da folha das posições, o símbolo da casa de cada equipa dá o tema. Na bandeira ou num foguetão, a equipa escolhe-o. Leia duas vezes a pergunta desse tema na carta seguinte, com as letras. Escreva no quadro as de dois minutos.
    A resposta | As equipas podem conversar em voz baixa, até um ou dois minutos. Ao seu sinal, todos seguram um cartão debaixo do queixo, virado para si. A resposta da equipa é a mais votada. Desempata o líder, que muda a cada ronda.
    O avanço | Leia a resposta e a explicação. Cada equipa que acerta ganha um tracinho na folha, e o seu líder vem lançar uma vez e avançar. As outras ficam. Rodeie as perguntas que dividirem a turma.
    Um Salto | Das equipas que acabam de parar num foguetão e ainda não tiveram um Salto, joga-o a que vai mais atrás. O dado desempata. Há no máximo três por jogo. A equipa escolhe quem atua e uma equipa parceira. Dê a quem atua uma carta de Salto, ou uma palavra da lista num papel. Se sair 1 ou 2, desenha; 3 ou 4, faz mímica; 5 ou 6, canta sobre ela sem a dizer. Só a equipa parceira adivinha.
    Adivinharam em dois minutos | A equipa segue a sua seta. A parceira avança até ao próximo foguetão, sem Salto aí, ou 3 casas se não houver nenhum. Se não adivinharem, ninguém avança.
    O fim | A última ronda é aquela em que um peão chega à joia ou a ultrapassa. Se forem vários, ganha quem tiver mais respostas certas. Dez minutos antes do toque, dê a vitória ao peão mais adiantado, ou anote as posições e continuem na próxima aula. Num empate, a vitória é partilhada.
    Depois (10 minutos) | Reveja três das perguntas que rodeou. Pergunte porque era tentador o erro e como se poderia confirmar a resposta certa.

guide-class-tzimanious =
    TZIMANIOUS · { part-class_play } | 45 minutos num só tabuleiro, sem aparelhos. Esta página substitui a das regras. Oito estações podem levar duas aulas.
    Preparação (5 minutos) | Forme até 6 equipas. Cada uma tem uma caderneta, uma cópia das histórias escolhidas e um peão na casa do seu animal. Cada aluno tem os seus cartões de resposta. Fique com o livrete, as soluções e a folha das posições. Começa quem tirar mais no dado, e quem empatar lança de novo. Segue-se no sentido dos ponteiros do relógio.
    Uma jogada | O líder da equipa vem lançar e anda esse número de casas pelas estradas, em qualquer direção, sem voltar logo para trás. Pode parar mais cedo numa estação. Nada acontece numa casa vazia ou de partida, nem numa estação já jogada.
    Estação | Os alunos leem a história em voz alta, dividindo as falas. Depois, todas as equipas respondem a cada pergunta, podendo antes conversar em voz baixa. Ao seu sinal, todos seguram um cartão debaixo do queixo, virado para si. A resposta da equipa é a mais votada. Desempata o líder, que muda a cada estação.
    Segunda tentativa | Se alguma equipa errar, avise sem dizer qual. Todas conversam e mostram outra vez os cartões, e conta a segunda resposta. Quem ainda errar risca a estação na caderneta. Depois, leia a explicação.
    Diamantes | Após a última pergunta, cada equipa que não riscou a estação põe-lhe um visto. Se for a que lá parou, marca também um diamante extra. Cada estação joga-se só uma vez, por isso risque-a no tabuleiro.
    Casa ? | A equipa lança outra vez. Leia a tabela mistério do livrete, na coluna «{ part-class_play }».
    O fim | Jogadas todas as estações, as equipas com todos os diamantes respondem a uma pergunta diamante, com uma só tentativa, por um extra. Ganha quem tiver mais diamantes de estação e, depois, mais extra. Num empate, a vitória é partilhada. Cinco minutos antes do toque, conte da mesma forma, ou anote as posições e continuem na próxima aula.
    Depois (5 minutos) | Faça uma das perguntas para a turma que vêm nas soluções. Pergunte que personagem fez a melhor escolha, e porquê.

guide-teach =
    Aula 1 de 3: Ensinar | 45 minutos, dos 10 aos 14 anos. Os alunos sabem dizer o que são dados pessoais e quem os pode querer.
    Material | Um quadro, tiras de papel e as BD da estação { station-data }, do livrete. Leia primeiro os procedimentos de proteção de menores da sua escola.
    0–8 minutos | Descreva uma aluna inventada, pista a pista, sem o nome: a idade, a rua, o clube, o cão. A cada pista, pergunte se já a conseguiriam encontrar. Tudo o que diz respeito a uma pessoa identificável são dados pessoais (artigo 4.º do RGPD).
    8–20 minutos | A pares, os alunos leem uma BD e anotam todos os dados pessoais. Reúna a lista no quadro. Junte o que escapa facilmente: uma voz, uma foto, um local, uma lista de gostos.
    20–32 minutos | Os grupos repartem a lista por três círculos: para todos, para pessoas de confiança, e para mim e a minha família. Deixe-os discordar. A saúde, a religião e as impressões digitais usadas para identificar alguém têm proteção especial (artigo 9.º).
    32–40 minutos | Pergunte como ganha dinheiro um jogo grátis. Desenhe o caminho de um toque até um perfil e um anúncio. Depois indique três direitos: ver os próprios dados, corrigi-los e, muitas vezes, fazê-los apagar (artigos 15.º a 17.º).
    40–45 minutos | Cada aluno completa a frase «Antes de partilhar algo, vou perguntar-me…». Guarde as tiras para a terceira aula.
    Atenção | Use só pessoas inventadas. Nunca peça aos alunos que mostrem os seus telemóveis, contas ou palavras-passe.

guide-play =
    Aula 2 de 3: Jogar | 45 minutos. Os alunos aplicam o que sabem a oito situações do dia a dia.
    Material | Um projetor, e um telemóvel por aluno ou um tablet por equipa. Sem aparelhos, siga a página «{ part-class_play }» do kit.
    0–6 minutos | Escolha o TZIMANIOUS, o ritmo { pace-together } e até seis equipas. Indique a turma e marque o fim para cinco minutos antes do toque. Faça a pergunta de treino.
    6–38 minutos | Joguem. Em cada estação, distribua as falas da BD para os alunos lerem em voz alta. Deixe as equipas conversar antes de responderem, e leia a explicação mesmo quando todas acertam.
    Duas vezes no jogo | Abra as «{ notes }» e faça à turma a pergunta que lá está. Dê-lhe dois minutos.
    38–42 minutos | Reveja as perguntas mais falhadas. Pergunte que personagem fez a melhor escolha, e porquê.
    42–45 minutos | Cada equipa diz de que estação quer falar na próxima aula. Se o jogo não acabou, escolha «{ put-away }», e os peões ficam à espera.
    Depois | Veja o relatório e anote as duas estações com mais respostas erradas.

guide-discuss =
    Aula 3 de 3: Debater | 45 minutos. Os alunos tiram das histórias as suas próprias regras e sabem onde pedir ajuda.
    Material | O relatório, as tiras da primeira aula, BD das duas estações mais difíceis, cartolinas e uma folha para casa por aluno.
    0–5 minutos | Combinem falar das personagens, e não de pessoas reais. Diga que qualquer aluno pode falar consigo a sós no fim.
    5–18 minutos | Cada grupo pega numa BD, para na vinheta em que algo corre mal e representa um final melhor.
    18–28 minutos | Os alunos põem-se numa linha entre «concordo» e «discordo», e podem mudar de lugar ao ouvir uma boa razão. Experimente «Os pais devem perguntar antes de publicar uma foto dos filhos» e «Os anúncios que me conhecem são melhores do que os outros». Não há um lado certo.
    28–38 minutos | Cada grupo propõe duas regras para o chat da turma. Escolham cinco por votação e afixem-nas.
    38–45 minutos | Os alunos releem as suas tiras e alteram-nas, se quiserem. Cada um pensa em dois adultos com quem poderia falar. Distribua a folha para casa.
    Se uma criança lhe contar algo | { notes-if_disclosed-always }

guide-home =
    Os nossos dados, em casa | O seu educando jogou TZIMANIOUS, um jogo sobre dados pessoais. Aqui ficam ideias para dez minutos em família.
    Pergunte-me | O que são dados pessoais? De que história gostaste mais? O que terias feito nela?
    Vejam uma app | Abram as definições de uma app preferida. Quem pode ver o perfil? Precisa da localização, do microfone ou dos contactos? Desliguem o que não for preciso.
    Protejam uma conta | Escolham uma palavra-passe longa, como quatro palavras sem relação, que não usem noutro lado. Ativem a verificação em dois passos.
    Combinem sobre fotos | Na família, todos perguntam antes de publicar uma foto de outra pessoa. Os adultos também.
    Descubram um truque | Procurem uma contagem decrescente, uma opção já marcada ou um «Não» difícil de ver. Quem ganha com a vossa pressa?
    Os direitos da criança | A criança, ou os pais em seu nome, pode perguntar a um serviço que dados guarda e pedir que corrija erros e, em muitos casos, que apague os dados (artigos 15.º a 17.º do RGPD). A resposta deve chegar num mês e é, em regra, gratuita (artigo 12.º). Pode reclamar junto da autoridade de proteção de dados do seu país (artigo 77.º).
    Se algo correr mal | Mantenha a calma e agradeça à criança por ter contado. Guarde as mensagens e depois denuncie e bloqueie. Avise a escola. Se uma criança estiver em perigo, ligue 112.
    A regra da nossa família | …………………………………………………………………………
