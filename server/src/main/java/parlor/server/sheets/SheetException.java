package parlor.server.sheets;

import java.util.List;

/** What is wrong with a sheet. */
public final class SheetException extends RuntimeException {
    private final List<String> problems;

    public SheetException(String problem) {
        this(List.of(problem));
    }

    SheetException(List<String> problems) {
        super(String.join("\n", problems), null, false, false);
        this.problems = List.copyOf(problems);
    }

    /** Each names the file, and the row if it is about one. */
    public List<String> problems() {
        return problems;
    }
}
