# The words around a statement, by its language. Of a list, the first is printed, and all are
# recognised when a statement is split into Polygon's sections.

en: {problem: Problem, problems: Problems, time_limit: Time limit, memory_limit: Memory limit,
     seconds: s, input: [Input, Input format], output: [Output, Output format],
     interaction: [Interaction, Interactivity, Interaction protocol],
     scoring: [Scoring, Limits, Subtasks], notes: [Notes, Note], explanation: Explanation,
     sample_input: Sample input, sample_output: Sample output,
     sample_interaction: Sample interaction, read: Read, write: Write,
     next_pass: The next pass starts., subtask: Subtask, points: Points, requires: Requires,
     figure: Figure, table: Table}

da: {problem: Opgave, problems: Opgaver, time_limit: Tidsgrænse, memory_limit: Hukommelsesgrænse,
     seconds: s, input: [Indlæsning, Inddata], output: [Udskrift, Uddata], interaction: Interaktion,
     scoring: Pointgivning, notes: Bemærkninger, explanation: Forklaring,
     sample_input: Eksempel på input, sample_output: Eksempel på output,
     sample_interaction: Eksempel på interaktion, read: Læs, write: Skriv,
     next_pass: Næste kørsel begynder., subtask: Delopgave, points: Point, requires: Kræver,
     figure: Figur, table: Tabel}

de: {problem: Aufgabe, problems: Aufgaben, time_limit: Zeitlimit, memory_limit: Speicherlimit,
     seconds: s, input: Eingabe, output: Ausgabe, interaction: Interaktion,
     scoring: [Bewertung, Teilaufgaben], notes: [Hinweise, Hinweis], explanation: Erklärung,
     sample_input: Beispieleingabe, sample_output: Beispielausgabe,
     sample_interaction: Beispielinteraktion, read: Lesen, write: Schreiben,
     next_pass: Der nächste Durchgang beginnt., subtask: Teilaufgabe, points: Punkte,
     requires: Setzt voraus, figure: Abbildung, table: Tabelle}

es: {problem: Problema, problems: Problemas, time_limit: Límite de tiempo,
     memory_limit: Límite de memoria, seconds: s, input: Entrada, output: Salida,
     interaction: Interacción, scoring: [Puntuación, Subtareas], notes: [Notas, Nota],
     explanation: Explicación, sample_input: Entrada de ejemplo, sample_output: Salida de ejemplo,
     sample_interaction: Interacción de ejemplo, read: Lectura, write: Escritura,
     next_pass: Empieza la siguiente ejecución., subtask: Subtarea, points: Puntos,
     requires: Requiere, figure: Figura, table: Tabla}

fr: {problem: Problème, problems: Problèmes, time_limit: Limite de temps,
     memory_limit: Limite de mémoire, seconds: s, input: Entrée, output: Sortie,
     interaction: Interaction, scoring: [Barème, Sous-tâches], notes: [Remarques, Remarque],
     explanation: Explication, sample_input: Exemple d’entrée, sample_output: Exemple de sortie,
     sample_interaction: Exemple d’interaction, read: Lecture, write: Écriture,
     next_pass: L’exécution suivante commence., subtask: Sous-tâche, points: Points,
     requires: Prérequis, figure: Figure, table: Tableau}

id: {problem: Soal, problems: Daftar soal, time_limit: Batas waktu, memory_limit: Batas memori,
     seconds: detik, input: [Masukan, Format masukan], output: [Keluaran, Format keluaran],
     interaction: Interaksi, scoring: Penilaian, notes: Catatan, explanation: Penjelasan,
     sample_input: Contoh masukan, sample_output: Contoh keluaran,
     sample_interaction: Contoh interaksi, read: Baca, write: Tulis,
     next_pass: Eksekusi berikutnya dimulai., subtask: Subsoal, points: Poin, requires: Prasyarat,
     figure: Gambar, table: Tabel}

is: {problem: Verkefni, problems: Verkefni, time_limit: Tímamörk, memory_limit: Minnismörk,
     seconds: s, input: Inntak, output: Úttak, interaction: [Gagnvirkni, Samskipti],
     scoring: Stigagjöf, notes: Athugasemdir, explanation: Útskýring, sample_input: Sýniinntak,
     sample_output: Sýniúttak, sample_interaction: Sýnisamskipti, read: Lestur, write: Skrif,
     next_pass: Næsta keyrsla hefst., subtask: Hópur, points: Stig, requires: Krefst, figure: Mynd,
     table: Tafla}

it: {problem: Problema, problems: Problemi, time_limit: Limite di tempo,
     memory_limit: Limite di memoria, seconds: s, input: Dati di input, output: Dati di output,
     interaction: Interazione, scoring: Assegnazione del punteggio, notes: Note,
     explanation: Spiegazione, sample_input: Input di esempio, sample_output: Output di esempio,
     sample_interaction: Interazione di esempio, read: Lettura, write: Scrittura,
     next_pass: Inizia l’esecuzione successiva., subtask: Subtask, points: Punti,
     requires: Richiede, figure: Figura, table: Tabella}

nl: {problem: Opgave, problems: Opgaven, time_limit: Tijdslimiet, memory_limit: Geheugenlimiet,
     seconds: s, input: Invoer, output: Uitvoer, interaction: Interactie, scoring: Puntentelling,
     notes: Opmerkingen, explanation: Uitleg, sample_input: Voorbeeldinvoer,
     sample_output: Voorbeelduitvoer, sample_interaction: Voorbeeldinteractie, read: Lees,
     write: Schrijf, next_pass: De volgende ronde begint., subtask: Deeltaak, points: Punten,
     requires: Vereist, figure: Figuur, table: Tabel}

pl: {problem: Zadanie, problems: Zadania, time_limit: Limit czasu, memory_limit: Limit pamięci,
     seconds: s, input: Wejście, output: Wyjście, interaction: [Interakcja, Komunikacja],
     scoring: [Ocenianie, Podzadania], notes: Uwagi, explanation: Wyjaśnienie,
     sample_input: Przykładowe wejście, sample_output: Przykładowe wyjście,
     sample_interaction: Przykładowa interakcja, read: Odczyt, write: Zapis,
     next_pass: Zaczyna się kolejne uruchomienie., subtask: Podzadanie, points: Punkty,
     requires: Wymaga, figure: Rysunek, table: Tabela}

pt: {problem: Problema, problems: Problemas, time_limit: Limite de tempo,
     memory_limit: Limite de memória, seconds: s, input: Entrada, output: Saída,
     interaction: Interação, scoring: Pontuação, notes: [Observações, Notas],
     explanation: Explicação, sample_input: Exemplo de entrada, sample_output: Exemplo de saída,
     sample_interaction: Exemplo de interação, read: Leitura, write: Escrita,
     next_pass: Começa a execução seguinte., subtask: Subtarefa, points: Pontos, requires: Requer,
     figure: Figura, table: Tabela}

ru: {problem: Задача, problems: Задачи, time_limit: Ограничение по времени,
     memory_limit: Ограничение по памяти, seconds: с,
     input: [Входные данные, Формат входных данных, Формат ввода],
     output: [Выходные данные, Формат выходных данных, Формат вывода],
     interaction: [Протокол взаимодействия, Взаимодействие],
     scoring: [Система оценки, Система оценивания, Подзадачи],
     notes: [Примечание, Замечание, Примечания], explanation: Пояснение, sample_input: Пример ввода,
     sample_output: Пример вывода, sample_interaction: Пример взаимодействия, read: Чтение,
     write: Запись, next_pass: Начинается следующий запуск., subtask: Подзадача, points: Баллы,
     requires: Необходимые подзадачи, figure: Рисунок, table: Таблица}

sv: {problem: Problem, problems: Problem, time_limit: Tidsgräns, memory_limit: Minnesgräns,
     seconds: s, input: Indata, output: Utdata, interaction: Interaktion, scoring: Poängsättning,
     notes: Anmärkningar, explanation: Förklaring, sample_input: Exempel på indata,
     sample_output: Exempel på utdata, sample_interaction: Exempel på interaktion, read: Läs,
     write: Skriv, next_pass: Nästa körning börjar., subtask: Grupp, points: Poäng,
     requires: Kräver, figure: Figur, table: Tabell}

uk: {problem: Задача, problems: Задачі, time_limit: Обмеження часу, memory_limit: Обмеження пам’яті,
     seconds: с, input: [Вхідні дані, Формат вхідних даних],
     output: [Вихідні дані, Формат вихідних даних], interaction: Протокол взаємодії,
     scoring: [Система оцінювання, Оцінювання], notes: [Примітка, Зауваження],
     explanation: Пояснення, sample_input: Приклад введення, sample_output: Приклад виведення,
     sample_interaction: Приклад взаємодії, read: Читання, write: Запис,
     next_pass: Починається наступний запуск., subtask: Підзадача, points: Бали,
     requires: Потрібні підзадачі, figure: Рисунок, table: Таблиця}

zh: {problem: 题目, problems: 题目列表, time_limit: 时间限制, memory_limit: 内存限制, seconds: 秒,
     input: [输入格式, 输入, 输入描述], output: [输出格式, 输出, 输出描述], interaction: [交互方式, 交互, 交互格式],
     scoring: [评分方式, 子任务, 数据范围], notes: [提示, 说明, 备注], explanation: 样例解释, sample_input: 样例输入,
     sample_output: 样例输出, sample_interaction: 交互样例, read: 读入, write: 写出, next_pass: 下一轮运行开始。,
     subtask: 子任务, points: 分值, requires: 依赖, figure: 图, table: 表}
