package parlor.server.packs;

import static java.nio.charset.StandardCharsets.UTF_8;

import parlor.games.api.packs.QuestionPack;
import parlor.protocol.User;
import parlor.protocol.http.PackForm;
import parlor.protocol.http.PackKind;
import parlor.protocol.http.PackQuestion;
import parlor.protocol.http.Page;
import parlor.protocol.http.PhotoForm;
import parlor.server.community.Community;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.PackException;
import parlor.server.errors.Refusal;
import parlor.server.http.Authenticator;
import parlor.server.http.Identity;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.pictures.PhotoScaler;
import parlor.server.pictures.PictureException;
import parlor.server.questions.QuestionCheck;
import parlor.server.questions.QuestionFile;

import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The HTTP routes under {@code /api/packs}. */
public record PackRoutes(
        PackLibrary library,
        OwnPacks packs,
        Authenticator authenticator,
        Community community,
        RateLimits limits) {
    private static final int MAX_FILE_MEGABYTES = 2;
    private static final int MAX_UNPACKED_MEGABYTES = 10;
    private static final int MAX_NAME_LENGTH = 80;
    private static final int MAX_FAULTS_LISTED = 50;
    private static final String PACK = "/api/packs/{pack}";

    /** Files are read on the pool for uploads, which bounds the memory that they take. */
    public void addTo(Router router, WorkerPool sql, WorkerPool uploads) {
        router.add(
                "GET",
                "/api/packs",
                sql,
                request -> Response.json(new Page<>(
                        library.describe(authenticator.sender(request).map(Identity::user)),
                        null)));
        router.add(
                "POST",
                "/api/packs",
                sql,
                request -> Response.json(
                        packs.create(contributor(request), request.body(PackForm.class))));
        router.add(
                "GET",
                PACK,
                sql,
                request -> Response.json(packs.read(editor(request), pack(request))));
        router.add(
                "PATCH",
                PACK,
                sql,
                request -> Response.json(packs.rename(
                        contributor(request),
                        pack(request),
                        request.body(PackForm.class).name())));
        router.add(
                "DELETE", PACK, sql, done(request -> packs.delete(editor(request), pack(request))));

        router.add(
                "POST",
                PACK + "/questions",
                sql,
                request -> Response.json(
                        packs.addQuestion(contributor(request), pack(request), entry(request))));
        router.add(
                "PUT",
                PACK + "/questions/{question}",
                sql,
                request -> Response.json(packs.changeQuestion(
                        contributor(request), pack(request), question(request), entry(request))));
        router.add(
                "DELETE",
                PACK + "/questions/{question}",
                sql,
                done(request ->
                        packs.deleteQuestion(editor(request), pack(request), question(request))));
        router.add(
                "DELETE",
                PACK + "/sharing",
                sql,
                done(request -> packs.stopSharing(editor(request), pack(request))));
        router.addUpload(PACK + "/files", uploads, this::addFile);

        router.addUpload(PACK + "/photos", uploads, this::addPhoto);
        router.add(
                "PUT",
                PACK + "/photos/{photo}",
                sql,
                request -> Response.json(packs.changePhoto(
                        contributor(request),
                        pack(request),
                        photo(request),
                        request.body(PhotoForm.class))));
        router.add(
                "DELETE",
                PACK + "/photos/{photo}",
                sql,
                done(request -> packs.deletePhoto(editor(request), pack(request), photo(request))));
    }

    private Response addFile(Request request) {
        User owner = uploader(request, PackKind.QUESTIONS);
        var file = new QuestionFile(
                request.query("name").map(PackRoutes::shortened).orElse("The file"),
                encoding(request),
                MAX_UNPACKED_MEGABYTES);
        if (request.bytes().length > MAX_FILE_MEGABYTES << 20) {
            throw new Refusal(
                    "too_large",
                    "A file of questions can have at most " + MAX_FILE_MEGABYTES + " MB.");
        }
        if (file.isUndecodable(request.bytes())) {
            throw new Refusal(
                    "bad_encoding",
                    "%s is not %s text. Save it as UTF-8 or as .xlsx, or say which encoding it has."
                            .formatted(file.name(), file.encoding()));
        }
        try {
            return Response.json(
                    packs.addQuestions(owner, pack(request), file.read(request.bytes())));
        } catch (PackException bad) {
            List<String> faults = String.valueOf(bad.getMessage()).lines().toList();
            int unlisted = faults.size() - MAX_FAULTS_LISTED;
            throw new Refusal(
                    "bad_file",
                    faults.stream().limit(MAX_FAULTS_LISTED).collect(Collectors.joining("\n"))
                            + (unlisted > 0 ? "\nAnd " + unlisted + " more." : ""));
        }
    }

    private Response addPhoto(Request request) {
        User owner = uploader(request, PackKind.PICTURES);
        try {
            return Response.json(
                    packs.addPhoto(owner, pack(request), PhotoScaler.scale(request.bytes())));
        } catch (PictureException bad) {
            throw new Refusal("bad_picture", "That file " + bad.getMessage());
        }
    }

    private User uploader(Request request, PackKind holds) {
        User owner = contributor(request);
        packs.require(owner, pack(request), holds);
        limits.spend(Rate.UPLOADS, request.peer().network());
        return owner;
    }

    /** Whoever may not add anything can still read, play with and delete what they have. */
    private User contributor(Request request) {
        User owner = editor(request);
        if (!community.settings().uploads()) {
            throw new Refusal(
                    "uploads_closed",
                    "This server takes no new packs, questions or photos at the moment.");
        }
        community.requireUnmuted(owner.id());
        return owner;
    }

    private User editor(Request request) {
        Identity me = authenticator.require(request);
        if (me.guest()) {
            throw new Refusal(
                    "account_required",
                    "Your own packs need an account. Register, and you keep your games.");
        }
        limits.spend(Rate.PACK_REQUESTS, me.user().id());
        return me.user();
    }

    /** Every fault repeats the name, and its end says what kind of file it is. */
    private static String shortened(String name) {
        return name.length() <= MAX_NAME_LENGTH
                ? name
                : "…" + name.substring(name.length() - MAX_NAME_LENGTH);
    }

    private static Charset encoding(Request request) {
        try {
            return request.query("encoding").map(Charset::forName).orElse(UTF_8);
        } catch (IllegalArgumentException unknown) {
            throw new Refusal("malformed", "\"encoding\" must be a name such as windows-1252.");
        }
    }

    private static Router.Handler done(Consumer<Request> work) {
        return request -> {
            work.accept(request);
            return Response.noContent();
        };
    }

    private static QuestionPack.Entry entry(Request request) {
        return QuestionCheck.entryOf(request.body(PackQuestion.class));
    }

    private static String pack(Request request) {
        return request.segment("pack");
    }

    private static long question(Request request) {
        return Long.parseLong(matching(request.segment("question"), "\\d{1,18}"));
    }

    private static String photo(Request request) {
        return matching(request.segment("photo"), "[\\w-]+");
    }

    private static String matching(String id, String form) {
        if (!id.matches(form)) {
            throw new Refusal("not_found", "The pack has nothing with that id.");
        }
        return id;
    }
}
