package parlor.server.questions;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;

import parlor.server.sheets.RowFaults;
import parlor.server.sheets.Sheet;
import parlor.server.sheets.SheetException;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads what Open Trivia DB's API answers, or just its list of results. */
record OpenTriviaFile(String fileName) {
    /** Enough for the most questions, and a bound on the memory that they are read into. */
    private static final long MAX_TOKENS = 25L * Sheet.MAX_ROWS;

    private static final Pattern PERCENT_ESCAPE = Pattern.compile("%\\p{XDigit}{2}");
    private static final ObjectMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(MAX_TOKENS)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    /** What {@code type} is when the questions were fetched with {@code encode=base64}. */
    private static final Set<String> TYPES_IN_BASE64 = Set.of("bXVsdGlwbGU=", "Ym9vbGVhbg==");

    Sheet read(String text) {
        JsonNode results = resultsIn(text);
        var faults = new RowFaults(fileName, "question");
        var rows = new ArrayList<Sheet.Row>();
        for (JsonNode result : results) {
            faults.requireRoom(rows.size(), rows.size() + 1);
            var cells = new HashMap<>(Map.of(
                    QuestionColumns.CATEGORY, plain(result, result.path("category")),
                    QuestionColumns.QUESTION, plain(result, result.path("question")),
                    QuestionColumns.ANSWER, plain(result, result.path("correct_answer"))));
            JsonNode wrong = result.path("incorrect_answers");
            for (int at = 0; at < Math.min(wrong.size(), QuestionColumns.NUMBERED); at++) {
                cells.put(QuestionColumns.WRONG + (at + 1), plain(result, wrong.path(at)));
            }
            rows.add(new Sheet.Row(rows.size() + 1, cells));
        }
        return new Sheet(fileName, rows, faults);
    }

    private JsonNode resultsIn(String text) {
        JsonNode root;
        try {
            root = JSON.readTree(text);
        } catch (StreamConstraintsException tooMuch) {
            throw new SheetException(fileName + " holds more than a pack can.");
        } catch (JsonProcessingException bad) {
            throw new SheetException(fileName + " is not valid JSON"
                    + (bad.getLocation() == null
                            ? ""
                            : ", from line " + bad.getLocation().getLineNr())
                    + ". Download it again.");
        }
        JsonNode results = root.isArray() ? root : root.path("results");
        if (!results.isArray()
                || (!results.isEmpty() && results.findValue("correct_answer") == null)) {
            throw new SheetException(
                    fileName
                            + " is not Open Trivia DB's JSON, whose \"results\" each have a \"question\" and a \"correct_answer\".");
        }
        return results;
    }

    /** The API has three encodings. Only in that of URLs does a question have no space. */
    private static String plain(JsonNode result, JsonNode value) {
        String text = value.asText("");
        try {
            if (TYPES_IN_BASE64.contains(result.path("type").asText())) {
                return new String(Base64.getDecoder().decode(text), UTF_8);
            }
            String question = result.path("question").asText();
            return !question.contains(" ") && PERCENT_ESCAPE.matcher(question).find()
                    ? URLDecoder.decode(text, UTF_8)
                    : Html.unescape(text);
        } catch (IllegalArgumentException notEncoded) {
            return text;
        }
    }
}
