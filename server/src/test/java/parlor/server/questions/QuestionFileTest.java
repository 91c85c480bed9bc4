package parlor.server.questions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

import parlor.games.api.packs.QuestionPack.Entry;
import parlor.server.sheets.Workbooks;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Questions as people's programs really save them. */
class QuestionFileTest {
    private static final Entry TYPED = new Entry(
            "Places",
            "Where is the Café de Flore?",
            "Paris",
            List.of("Paree", "In Paris"),
            List.of());
    private static final Entry CHOICES = new Entry(
            "General",
            "Which of these is \"blue\", mostly?",
            "Sky",
            List.of(),
            List.of("Grass", "Coal"));
    private static final String CLEAN = """
            category,question,answer,also,wrong1,wrong2
            Places,Where is the Café de Flore?,Paris,Paree|In Paris,,
            ,"Which of these is ""blue"", mostly?",Sky,,Grass,Coal
            """;

    private static List<Entry> read(String name, String text) {
        return QuestionFile.named(name, UTF_8).read(text.getBytes(UTF_8));
    }

    private static List<String> pairs(String name, String text) {
        return read(name, text).stream()
                .map(entry -> entry.question() + " = " + entry.answer())
                .toList();
    }

    static Stream<byte[]> savedOtherwise() {
        String tabs = CLEAN.replace(",", "\t").replace("\t mostly", ", mostly");
        return Stream.of(
                CLEAN.getBytes(UTF_8),
                ("\uFEFF" + CLEAN.replace("\n", "\r\n")).getBytes(UTF_8),
                ("sep=;\n" + tabs.replace('\t', ';')).getBytes(UTF_8),
                ("\uFEFFOur quiz\t\t\r\n\r\n" + tabs).getBytes(StandardCharsets.UTF_16LE),
                (CLEAN + ",,,,,\n" + CLEAN).getBytes(UTF_8),
                CLEAN.replaceFirst(
                                ".*",
                                "Category, Question ,Correct Answer,Also accepted,Incorrect answer 1,wrong_2")
                        .replace("Paree|", "Paree; ")
                        .getBytes(UTF_8));
    }

    @ParameterizedTest
    @MethodSource("savedOtherwise")
    void aSheetGivesTheSamePackHoweverItWasSaved(byte[] file) {
        assertThat(QuestionFile.named("quiz.csv", UTF_8).read(file))
                .containsExactly(TYPED, CHOICES);
    }

    @Test
    void anotherEncodingIsNamedAndThenRead() {
        Charset windows = Charset.forName("windows-1252");
        for (String text : List.of(CLEAN, "One\tUn\nCoffee\tCafé\n")) {
            assertThatThrownBy(() ->
                            QuestionFile.named("quiz.txt", UTF_8).read(text.getBytes(windows)))
                    .hasMessageStartingWith("quiz.txt, row 2: The text is not UTF-8");
            assertThat(QuestionFile.named("quiz.txt", windows)
                            .read(text.getBytes(windows))
                            .toString())
                    .contains("Café");
        }
    }

    @Test
    void theAnswerMayPointToOneOfTheChoicesUnlessThatIsAmbiguous() {
        String header = "Question,A,B,C,Correct answer\n";
        assertThat(
                        read(
                                "quiz.csv",
                                header
                                        + "Which is blue?,Grass,Sky,Coal,b\nWhich is black?,Grass,Sky,Coal,coal"))
                .map(Entry::answer, Entry::wrongChoices)
                .containsExactly(
                        tuple("Sky", List.of("Grass", "Coal")),
                        tuple("Coal", List.of("Grass", "Sky")));
        assertThatThrownBy(() ->
                        read("quiz.csv", header + "1 + 1?,2,3,4,2\nWhich?,Grass,Sky,Coal,Sea"))
                .hasMessageContainingAll(
                        "row 2: The answer \"2\" could be", "row 3: The answer \"Sea\" is not one");
    }

    @Test
    void everyBadRowIsReportedAtOnce() {
        assertThatThrownBy(() -> read(
                        "quiz.csv",
                        "question,answer,wrong\nFine?,Yes\nNo answer?,\nBoth?,A,B|A\nMany?,A,B|C|D|E|F|G\n"
                                + "x".repeat(301) + ",y"))
                .hasMessage("""
                        quiz.csv, row 3: The answer cannot be blank.
                        quiz.csv, row 4: "A" cannot be both a right answer and a wrong choice.
                        quiz.csv, row 5: A question can have at most 5 wrong choices, and this has 6.
                        quiz.csv, row 6: The question can have at most 300 characters, and this has 301.""");
        assertThatThrownBy(() -> read("quiz.csv", "Fine?,Yes\n"))
                .hasMessageContaining("needs a header row");
        assertThatThrownBy(() -> read("quiz.csv", "question,answer\n"))
                .hasMessageContaining("has no questions");
        assertThatThrownBy(() -> read("deck.apkg", "PK")).hasMessageContaining("cannot read");
    }

    @Test
    void aRowThatMentionsTheHeadingsIsStillAQuestion() {
        assertThat(
                        read(
                                "quiz.csv",
                                "question,answer,wrong answer #1,wrong answer #2\nWhat is the Q in Q&A?,Question,Answer,Query\nWhere?,Paris,Rome,"))
                .map(Entry::answer, Entry::wrongChoices)
                .containsExactly(
                        tuple("Question", List.of("Answer", "Query")),
                        tuple("Paris", List.of("Rome")));
    }

    @Test
    void whatOnlyLooksLikeFlashcardsIsRefused() {
        for (String sheet : List.of(
                "Question\tReply\nWhere?\tParis",
                "1\tCapital of France\tParis",
                "Places\tWhere?\tParis")) {
            assertThatThrownBy(() -> read("quiz.tsv", sheet))
                    .hasMessageContaining("Add a header row");
        }
        assertThatThrownBy(() -> read(
                        "deck.txt",
                        "#html:true\n{{c1::Paris}} is big\tx\n<img src=a.png>What is this?\tA cat"))
                .hasMessageContainingAll(
                        "row 2: A card with a picture or a cloze", "row 3: A card");
    }

    @Test
    void aFileOfFarTooManyEntriesIsRefusedBeforeTheyAreRead() {
        assertThatThrownBy(() -> read("cards.txt", "a\tb\n" + "x\n".repeat(1_000_000)))
                .hasMessage("cards.txt has more than 20000 lines, which is the most for a pack.");
        assertThatThrownBy(() -> read("a.json", "[" + "{},".repeat(600_000) + "{}]"))
                .hasMessage("a.json holds more than a pack can.");
    }

    @Test
    void quizletsCardsHaveNoHeaderAndNoQuoting() {
        assertThat(
                        pairs(
                                "cards.txt",
                                "\"Hello\" in French\tbonjour\r\nfront\tback\r\n\r\n#1 hit\tone, two; three\r\n"))
                .containsExactly(
                        "\"Hello\" in French = bonjour",
                        "front = back",
                        "#1 hit = one, two; three");
        assertThat(pairs("cards.txt", "Term\tDefinition\n\"Two\nlines\"\tyes\ttag\n"))
                .containsExactly("Two lines = yes");
        assertThatThrownBy(() -> read("cards.txt", "a\tb\nno tab\n"))
                .hasMessageStartingWith("cards.txt, row 2: There is no tab");
        assertThatThrownBy(() -> read("cards.txt", "Which?\tA\tB\tC\n"))
                .hasMessageContaining("Add a header row");
    }

    @Test
    void ankisCardsLoseTheirMarkupAndKeepTheirDeck() {
        assertThat(read("deck.txt", """
                #separator:tab
                #html:true
                #guid column:1
                #notetype column:2
                #deck column:3
                #tags column:6
                "b#7x"\tBasic\tFrench::Food\t"<b class=""x"">Coffee</b><br>&amp;&nbsp;milk"\tcaf&eacute; [sound:a.mp3]\tdrinks
                """))
                .containsExactly(new Entry("Food", "Coffee & milk", "café", List.of(), List.of()));
    }

    @Test
    void furtherLinesOfACardsBackAreOtherAnswers() {
        assertThat(read(
                        "deck.txt",
                        "#html:true\nthe dog\t<div>el perro</div><div>el can<br></div>"))
                .containsExactly(
                        new Entry("General", "the dog", "el perro", List.of("el can"), List.of()));
    }

    @Test
    void aWrongChoiceMustDifferFromTheAnswerByMoreThanCapitals() {
        assertThatThrownBy(() -> read("quiz.csv", "question,answer,wrong\nWhere?,Paris,PARIS|Rome"))
                .hasMessageContaining("\"PARIS\" cannot be both");
    }

    @Test
    void openTriviasQuestionsArePlainTextInEachOfItsEncodings() {
        assertThat(read("api.php", """
                {"response_code":0,"results":[
                {"type":"multiple","category":"Science &amp; Nature","question":"Which of these isn&#039;t &quot;Pok&eacute;mon&quot;?","correct_answer":"A &lt;b&gt;","incorrect_answers":["1;2","C|D"]},
                {"type":"boolean","category":"Art","question":"1%20%2B%201%3F","correct_answer":"True","incorrect_answers":["False"]},
                {"type":"Ym9vbGVhbg==","category":"QXJ0","question":"V2h5Pw==","correct_answer":"VHJ1ZQ==","incorrect_answers":["RmFsc2U="]}]}"""))
                .containsExactly(
                        new Entry(
                                "Science & Nature",
                                "Which of these isn't \"Pokémon\"?",
                                "A <b>",
                                List.of(),
                                List.of("1;2", "C|D")),
                        new Entry("Art", "1 + 1?", "True", List.of(), List.of("False")),
                        new Entry("Art", "Why?", "True", List.of(), List.of("False")));
        assertThatThrownBy(() -> read("a.json", "[{\"correct_answer\":\"x\"}]"))
                .hasMessage("a.json, question 1: The question cannot be blank.");
        assertThatThrownBy(() -> read("a.json", "{\"results\":["))
                .hasMessageContaining("not valid JSON");
        assertThatThrownBy(() -> read("a.json", "{}"))
                .hasMessageContaining("not Open Trivia DB's JSON");
    }

    @Test
    void aWorkbooksAnswersAreWhatItsCellsShow() throws IOException {
        byte[] file = Workbooks.of(workbook -> {
            var sheet = workbook.newWorksheet("Quiz");
            sheet.value(0, 0, "Question");
            sheet.value(0, 1, "Answer");
            IntStream.rangeClosed(1, 4).forEach(row -> sheet.value(row, 0, "Question " + row));
            sheet.value(1, 1, 1969);
            sheet.value(2, 1, 0.5);
            sheet.value(3, 1, true);
            sheet.value(4, 1, LocalDate.of(1969, 7, 20));
            sheet.style(4, 1).format("d mmmm yyyy").set();
        });
        assertThat(QuestionFile.named("Quiz.XLSX", UTF_8).read(file))
                .map(Entry::answer)
                .containsExactly("1969", "0.5", "TRUE", "20 July 1969");
    }
}
