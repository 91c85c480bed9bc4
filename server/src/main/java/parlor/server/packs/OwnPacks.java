package parlor.server.packs;

import static java.util.Objects.requireNonNullElse;

import org.jdbi.v3.core.Jdbi;

import parlor.games.api.Sentence;
import parlor.games.api.packs.QuestionPack;
import parlor.protocol.User;
import parlor.protocol.http.OwnPack;
import parlor.protocol.http.PackForm;
import parlor.protocol.http.PackKind;
import parlor.protocol.http.PackPhoto;
import parlor.protocol.http.PackQuestion;
import parlor.protocol.http.PackUpload;
import parlor.protocol.http.PhotoForm;
import parlor.server.catalog.PackNames;
import parlor.server.errors.Refusal;
import parlor.server.memes.PackDraft;
import parlor.server.pictures.PictureFile;
import parlor.server.questions.QuestionCheck;
import parlor.server.text.Text;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What a player can do with their own packs, within their quotas. Nobody else's are found. It
 * blocks.
 */
public record OwnPacks(Jdbi jdbi) {
    public static final int MAX_PACKS = 20;
    public static final int MAX_QUESTIONS = 2000;
    public static final int MAX_PHOTOS_IN_PACK = 100;
    public static final int MAX_PHOTOS = 200;

    private static final int MAX_CAPTIONS = 10;

    OwnPack create(User owner, PackForm form) {
        if (form.holds() == null || form.holds() == PackKind.MEMES) {
            throw new Refusal("malformed", "\"holds\" must be questions or pictures.");
        }
        PackKind holds = form.holds();
        return locked(owner, rows -> {
            List<PackRows.Head> others = rows.ownedBy(idOf(owner));
            if (others.size() >= MAX_PACKS) {
                throw full("You can have at most %d packs. Delete one first.", MAX_PACKS);
            }
            return contents(rows, rows.create(idOf(owner), freeName(form.name(), others), holds));
        });
    }

    OwnPack read(User owner, String pack) {
        return jdbi.withHandle(handle -> {
            var rows = new PackRows(handle);
            return contents(rows, find(rows, owner, pack));
        });
    }

    /** Throws unless this is the owner's pack of this kind, before an upload is worked on. */
    void require(User owner, String pack, PackKind holds) {
        jdbi.useHandle(handle -> find(new PackRows(handle), owner, pack, holds));
    }

    OwnPack rename(User owner, String pack, String typed) {
        return locked(owner, rows -> {
            PackRows.Head head = find(rows, owner, pack);
            rows.rename(
                    head.id(),
                    freeName(
                            typed,
                            rows.ownedBy(idOf(owner)).stream()
                                    .filter(other -> !other.equals(head))
                                    .toList()));
            return contents(rows, find(rows, owner, pack));
        });
    }

    void stopSharing(User owner, String pack) {
        change(owner, rows -> rows.share(find(rows, owner, pack).id(), null));
    }

    void delete(User owner, String pack) {
        change(owner, rows -> rows.delete(find(rows, owner, pack).id()));
    }

    /** One that the pack has already is not added again, so that a request can be repeated. */
    PackQuestion addQuestion(User owner, String pack, QuestionPack.Entry entry) {
        return locked(owner, rows -> {
            UUID id = find(rows, owner, pack, PackKind.QUESTIONS).id();
            addNew(rows, id, List.of(entry));
            return rows.questions(id).entrySet().stream()
                    .filter(stored -> QuestionCheck.keyOf(stored.getValue())
                            .equals(QuestionCheck.keyOf(entry)))
                    .map(stored -> shown(stored.getKey(), stored.getValue()))
                    .findFirst()
                    .orElseThrow();
        });
    }

    /** All or nothing. */
    PackUpload addQuestions(User owner, String pack, List<QuestionPack.Entry> entries) {
        int added = locked(
                owner,
                rows -> addNew(rows, find(rows, owner, pack, PackKind.QUESTIONS).id(), entries));
        return new PackUpload(added, entries.size() - added);
    }

    private static int addNew(PackRows rows, UUID pack, List<QuestionPack.Entry> entries) {
        Collection<QuestionPack.Entry> stored = rows.questions(pack).values();
        Set<QuestionCheck.Key> known =
                stored.stream().map(QuestionCheck::keyOf).collect(Collectors.toSet());
        List<QuestionPack.Entry> fresh = entries.stream()
                .filter(entry -> !known.contains(QuestionCheck.keyOf(entry)))
                .toList();
        if (stored.size() + fresh.size() > MAX_QUESTIONS) {
            throw full(
                    "A pack can have at most %d questions, and this would make %d.",
                    MAX_QUESTIONS, stored.size() + fresh.size());
        }
        rows.addQuestions(pack, fresh);
        return fresh.size();
    }

    PackQuestion changeQuestion(User owner, String pack, long id, QuestionPack.Entry entry) {
        if (!locked(owner, rows -> rows.changeQuestion(find(rows, owner, pack).id(), id, entry))) {
            throw new Refusal("not_found", "That question has been deleted.");
        }
        return shown(id, entry);
    }

    void deleteQuestion(User owner, String pack, long id) {
        change(owner, rows -> rows.deleteQuestion(find(rows, owner, pack).id(), id));
    }

    /** One that the pack has already is not added again. */
    PackPhoto addPhoto(User owner, String pack, PictureFile file) {
        return locked(owner, rows -> {
            UUID id = find(rows, owner, pack, PackKind.PICTURES).id();
            List<PackPhoto> stored = rows.photos(id);
            Optional<String> same = rows.findPhoto(id, file);
            if (same.isPresent()) {
                return stored.stream()
                        .filter(photo -> photo.id().equals(same.get()))
                        .findFirst()
                        .orElseThrow();
            } else if (stored.size() >= MAX_PHOTOS_IN_PACK) {
                throw full("A pack can have at most %d photos.", MAX_PHOTOS_IN_PACK);
            } else if (rows.countPhotosOf(idOf(owner)) >= MAX_PHOTOS) {
                throw full(
                        "You can have at most %d photos in all your packs. Delete some first.",
                        MAX_PHOTOS);
            }
            return rows.addPhoto(id, file);
        });
    }

    PackPhoto changePhoto(User owner, String pack, String id, PhotoForm form) {
        String alt = form.alt() == null || form.alt().isBlank()
                ? null
                : Text.line("A description", form.alt(), PackDraft.MAX_ALT_LENGTH);
        List<String> typed = requireNonNullElse(form.captions(), List.<String>of()).stream()
                .filter(caption -> caption != null && !caption.isBlank())
                .map(caption -> Text.line("A caption", caption, PackDraft.MAX_CAPTION_LENGTH))
                .toList();
        if (typed.size() > MAX_CAPTIONS) {
            throw full("A photo can have at most %d captions.", MAX_CAPTIONS);
        }
        return locked(owner, rows -> {
            UUID packId = find(rows, owner, pack).id();
            // A caption keeps one spelling, so that no other can be offered as a wrong answer.
            var spellings = new HashMap<String, String>();
            rows.photos(packId).stream()
                    .filter(other -> !other.id().equals(id))
                    .forEach(other -> other.captions()
                            .forEach(caption -> spellings.put(Text.caselessKey(caption), caption)));
            PackPhoto photo = PackRows.photo(
                    id,
                    alt,
                    typed.stream()
                            .map(caption -> spellings.computeIfAbsent(
                                    Text.caselessKey(caption), key -> caption))
                            .distinct()
                            .toList());
            if (!rows.changePhoto(packId, photo)) {
                throw new Refusal("not_found", "That photo has been deleted.");
            }
            return photo;
        });
    }

    void deletePhoto(User owner, String pack, String id) {
        change(owner, rows -> rows.deletePhoto(find(rows, owner, pack).id(), id));
    }

    /** Anyone who has been told a photo's id may see it. */
    public Optional<PictureFile> photoFile(String id) {
        return jdbi.withHandle(handle -> new PackRows(handle).photoFile(id));
    }

    static OwnPack contents(PackRows rows, PackRows.Head head) {
        return new OwnPack(
                head.id().toString(),
                head.name(),
                head.holds(),
                head.holds() == PackKind.QUESTIONS ? MAX_QUESTIONS : MAX_PHOTOS_IN_PACK,
                rows.questions(head.id()).entrySet().stream()
                        .map(stored -> shown(stored.getKey(), stored.getValue()))
                        .toList(),
                rows.photos(head.id()),
                head.sharedAs());
    }

    static PackQuestion shown(long id, QuestionPack.Entry entry) {
        return new PackQuestion(
                id,
                entry.category(),
                entry.question(),
                entry.answer(),
                entry.alsoAccepted(),
                entry.wrongChoices());
    }

    private void change(User owner, Consumer<PackRows> work) {
        locked(owner, rows -> {
            work.accept(rows);
            return true;
        });
    }

    /** One person's changes take turns, so that two at once cannot pass a quota together. */
    private <T> T locked(User owner, Function<PackRows, T> work) {
        return jdbi.inTransaction(handle -> {
            if (handle.select("SELECT 1 FROM account WHERE id = ? FOR NO KEY UPDATE", idOf(owner))
                    .mapTo(Integer.class)
                    .findOne()
                    .isEmpty()) {
                throw Refusal.signedOut();
            }
            return work.apply(new PackRows(handle));
        });
    }

    private static PackRows.Head find(PackRows rows, User owner, String pack) {
        return rows.ownedBy(idOf(owner)).stream()
                .filter(head -> head.id().toString().equals(pack))
                .findFirst()
                .orElseThrow(() -> new Refusal("not_found", "You have no such pack."));
    }

    private static PackRows.Head find(PackRows rows, User owner, String pack, PackKind holds) {
        PackRows.Head head = find(rows, owner, pack);
        if (head.holds() != holds) {
            throw new Refusal(
                    "wrong_pack",
                    holds == PackKind.QUESTIONS
                            ? "That pack is for photos."
                            : "That pack is for questions.");
        }
        return head;
    }

    private static String freeName(String typed, List<PackRows.Head> others) {
        String name;
        try {
            name = PackNames.check(typed);
        } catch (Refusal bad) {
            throw Refusal.ofFields("invalid_form", Map.of("name", bad.getMessage()));
        }
        if (others.stream()
                .anyMatch(other -> PackNames.keyOf(other.name()).equals(PackNames.keyOf(name)))) {
            throw Refusal.ofFields(
                    "taken", Map.of("name", "You already have a pack of that name."));
        }
        return name;
    }

    private static Refusal full(String pattern, Object... numbers) {
        return new Refusal(
                "pack_full", Sentence.of("pack_full", pattern, numbers).english());
    }

    private static UUID idOf(User user) {
        return UUID.fromString(user.id());
    }
}
