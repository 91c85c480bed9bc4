package parlor.server.cli;

import static java.util.Objects.requireNonNullElse;

import parlor.server.errors.PackException;
import parlor.server.errors.StartupException;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The {@code parlor} command. A mistake gets one line on standard error and a non-zero exit. */
@Command(
        name = "parlor",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        description = "A self-hosted server for game night.")
public final class Main {
    private static final Set<String> OWN_FLAGS = Set.of("-h", "--help", "-V", "--version");

    private static final Pattern URL_WITH_PASSWORD =
            Pattern.compile("(?is)((?:postgres(?:ql)?|smtps?):).+");

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(commandLine(System.getenv()).execute(withDefaultCommand(arguments)));
    }

    static CommandLine commandLine(Map<String, String> environment) {
        var parlor = new CommandLine(new Main())
                .addSubcommand(new ServeCommand())
                .addSubcommand(new CheckCommand())
                .addSubcommand(new AdviseCommand())
                .addSubcommand(new ArenaCommand())
                .addSubcommand(new BackupCommand())
                .addSubcommand(new RestoreCommand())
                .addSubcommand(new UsersCommand())
                .addSubcommand(new MailCommand())
                .addSubcommand(new MemesCommand())
                .addSubcommand(new QuestionsCommand())
                .addSubcommand(new LoadTestCommand())
                .addSubcommand(new NewGameCommand())
                .setDefaultValueProvider(new EnvironmentDefaults(environment))
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(Main::explainMistake)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (!(failure instanceof StartupException
                            || failure instanceof PackException)) {
                        throw failure;
                    }
                    String.valueOf(failure.getMessage())
                            .lines()
                            .forEach(line -> command.getErr().println("parlor: " + line));
                    return ExitCode.SOFTWARE;
                });
        parlor.getCommandSpec()
                .version("Parlor "
                        + requireNonNullElse(
                                Main.class.getPackage().getImplementationVersion(),
                                "(unpackaged)"));
        return parlor;
    }

    static String[] withDefaultCommand(String... arguments) {
        boolean named = arguments.length > 0
                && (!arguments[0].startsWith("-") || OWN_FLAGS.contains(arguments[0]));
        return named
                ? arguments
                : Stream.concat(Stream.of("serve"), Stream.of(arguments)).toArray(String[]::new);
    }

    private static int explainMistake(ParameterException mistake, String[] arguments) {
        CommandLine command = mistake.getCommandLine();
        String problem = command.getParent() == null
                        && !command.getUnmatchedArguments().isEmpty()
                ? "There is no command '" + command.getUnmatchedArguments().get(0) + "'"
                : String.valueOf(mistake.getMessage()).replaceFirst("\\.$", "");
        String named = EnvironmentDefaults.namingVariables(
                withoutPasswords(problem, arguments), command.getCommandSpec(), arguments);
        command.getErr()
                .println("parlor: " + named + ". See '"
                        + command.getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.USAGE;
    }

    /** A URL in the wrong place would be quoted back, password and all, into a service's log. */
    private static String withoutPasswords(String problem, String[] arguments) {
        String safe = problem;
        for (String argument : arguments) {
            Matcher url = URL_WITH_PASSWORD.matcher(argument);
            if (url.find()) {
                safe = safe.replace(url.group(), url.group(1) + "...");
            }
        }
        return safe;
    }
}
