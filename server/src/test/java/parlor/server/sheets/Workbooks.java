package parlor.server.sheets;

import org.dhatim.fastexcel.Workbook;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.Consumer;

/** Makes Excel files. */
public final class Workbooks {
    private Workbooks() {}

    public static byte[] of(Consumer<Workbook> filling) throws IOException {
        var file = new ByteArrayOutputStream();
        try (var book = new Workbook(file, "Parlor", "1.0")) {
            filling.accept(book);
        }
        return file.toByteArray();
    }
}
