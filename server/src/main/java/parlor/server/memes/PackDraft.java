package parlor.server.memes;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.games.api.packs.PicturePack;
import parlor.server.catalog.PackNames;
import parlor.server.errors.PackException;
import parlor.server.errors.Refusal;
import parlor.server.pictures.PictureCleaner;
import parlor.server.pictures.PictureException;
import parlor.server.pictures.PictureFile;
import parlor.server.sheets.Sheet;
import parlor.server.sheets.SheetException;
import parlor.server.text.Text;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A pack read from a folder and found sound. Its pictures are clean, and on disk until it is
 * closed.
 */
public final class PackDraft implements AutoCloseable {

    public static final int MAX_CAPTION_LENGTH = 200;
    public static final int MAX_ALT_LENGTH = 500;

    /** What the rows say of one picture, whichever of its file names they use. */
    private static final class Entry {
        final Sheet.Row firstRow;
        final Set<String> captions = new LinkedHashSet<>();

        @Nullable
        String alt;

        boolean hasBadRow;

        Entry(Sheet.Row firstRow) {
            this.firstRow = firstRow;
        }
    }

    private final PackFolder folder;
    private final Sheet sheet;
    private final PictureSpool pictures;
    private final Map<Path, String> hashes = new HashMap<>();
    private final Map<Path, PictureException> refusals = new HashMap<>();
    private final Map<String, Entry> entriesByHash = new LinkedHashMap<>();

    /** The first spelling of each caption, so that no other can be offered as a wrong answer. */
    private final Map<String, String> spellings = new HashMap<>();

    private final PicturePack pack;

    /**
     * Reads and checks a folder.
     *
     * @param name null for the folder's own
     * @param encoding that of a CSV sheet without a byte-order mark
     * @param notices told what the host should know, whether or not the pack is sound
     * @throws PackException with every row that is wrong
     */
    public PackDraft(Path path, @Nullable String name, Charset encoding, Consumer<String> notices) {
        folder = new PackFolder(path);
        String packName = PackNames.checkImported(name == null ? folder.name() : name);
        String sheetName = chooseSheet(folder, notices);
        pictures = new PictureSpool();
        try {
            sheet = CaptionSheet.read(sheetName, folder.read(sheetName), encoding);
            sheet.rows().forEach(this::add);
            entriesByHash.values().forEach(this::checkBestCaptions);
            sheet.faults().requireNone();
            checkOtherCaptions();
        } catch (RuntimeException failure) {
            pictures.close();
            throw failure instanceof SheetException faults
                    ? new PackException(faults.problems())
                    : failure;
        }
        pack = new PicturePack(
                PackNames.keyOf(packName),
                packName,
                entriesByHash.entrySet().stream()
                        .map(entry -> new PicturePack.Picture(
                                entry.getKey(),
                                entry.getValue().alt,
                                List.copyOf(entry.getValue().captions)))
                        .toList());
    }

    PicturePack pack() {
        return pack;
    }

    PictureFile file(String hash) {
        return pictures.get(hash);
    }

    @Override
    public void close() {
        pictures.close();
    }

    /** A workbook often lies beside the CSV file that was saved from it. */
    private static String chooseSheet(PackFolder folder, Consumer<String> notices) {
        String csv = CaptionSheet.FILE_NAME;
        String workbook = CaptionSheet.WORKBOOK_NAME;
        if (!folder.has(csv) && !folder.has(workbook)) {
            throw new PackException(
                    "There is no file \"%s\" or \"%s\" in the folder.".formatted(csv, workbook));
        }
        if (folder.has(csv) && folder.has(workbook)) {
            notices.accept(
                    "The folder has both %1$s and %2$s, and only %1$s is read. To import %2$s, remove %1$s."
                            .formatted(csv, workbook));
        }
        return folder.has(csv) ? csv : workbook;
    }

    private void add(Sheet.Row row) {
        Optional<Entry> picture = checked(row, () -> entryFor(row));
        Optional<String> caption = checked(
                row,
                () -> Sheet.line("A caption", row.cell(CaptionSheet.CAPTION), MAX_CAPTION_LENGTH));
        Optional<String> alt = row.cell(CaptionSheet.ALT).isEmpty()
                ? Optional.empty()
                : checked(
                        row,
                        () -> Sheet.line(
                                "The alt text", row.cell(CaptionSheet.ALT), MAX_ALT_LENGTH));
        picture.ifPresent(entry -> {
            entry.hasBadRow |= caption.isEmpty();
            caption.map(text -> spellings.computeIfAbsent(Text.caselessKey(text), key -> text))
                    .ifPresent(entry.captions::add);
            if (entry.alt == null) {
                entry.alt = alt.orElse(null);
            }
        });
    }

    private <T> Optional<T> checked(Sheet.Row row, Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (PackException | Refusal fault) {
            sheet.faults().add(row.number(), String.valueOf(fault.getMessage()));
            return Optional.empty();
        }
    }

    private Entry entryFor(Sheet.Row row) {
        String image = row.cell(CaptionSheet.IMAGE);
        if (image.isEmpty()) {
            throw new PackException("The image cell is empty. Every row needs its picture's name.");
        }
        Path file = folder.find(image);
        if (!hashes.containsKey(file) && !refusals.containsKey(file)) {
            try {
                hashes.put(file, pictures.add(PictureCleaner.clean(folder.read(image))));
            } catch (PictureException refusal) {
                refusals.put(file, refusal);
            }
        }
        PictureException refusal = refusals.get(file);
        if (refusal != null) {
            throw new PackException(PackFolder.quoted(image) + " " + refusal.getMessage());
        }
        return entriesByHash.computeIfAbsent(
                requireNonNull(hashes.get(file)), first -> new Entry(row));
    }

    private void checkBestCaptions(Entry entry) {
        if (entry.captions.size() < PicturePack.BEST_OFFERED && !entry.hasBadRow) {
            sheet.faults()
                    .add(
                            entry.firstRow.number(),
                            PackFolder.quoted(entry.firstRow.cell(CaptionSheet.IMAGE))
                                    + " has only one caption, and needs at least two different ones.");
        }
    }

    private void checkOtherCaptions() {
        if (entriesByHash.isEmpty()) {
            throw new PackException(sheet.fileName() + " has no rows below its header.");
        }
        for (Entry entry : entriesByHash.values()) {
            int others = spellings.size() - entry.captions.size();
            if (others < PicturePack.OTHERS_OFFERED) {
                sheet.faults()
                        .add(
                                entry.firstRow.number(),
                                "A round needs %d captions that are not among the best for %s, and the pack has %d. Add pictures or captions."
                                        .formatted(
                                                PicturePack.OTHERS_OFFERED,
                                                PackFolder.quoted(
                                                        entry.firstRow.cell(CaptionSheet.IMAGE)),
                                                others));
            }
        }
        sheet.faults().requireNone();
    }
}
