package parlor.server.cli;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.server.text.Typos;

import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Lets each flag of {@code serve} be given as a variable, to any command that has the flag:
 * {@code --public-url} is {@code PARLOR_PUBLIC_URL}.
 */
record EnvironmentDefaults(Map<String, String> environment) implements IDefaultValueProvider {
    private static final String PREFIX = "PARLOR_";

    /** A name this short may have only one typo, since PARLOR_HOME is no slip for PARLOR_HOST. */
    private static final int SHORT_NAME = PREFIX.length() + 6;

    /** The variables that this command was started with. */
    static Map<String, String> of(CommandSpec command) {
        return ((EnvironmentDefaults) command.root().defaultValueProvider()).environment;
    }

    /** Refuses a misspelt variable, which would leave a door open or the wrong database in use. */
    static void refuseTypos(CommandSpec command) {
        List<String> known = serveOf(command).options().stream()
                .filter(EnvironmentDefaults::isFlagOfServe)
                .map(EnvironmentDefaults::variableOf)
                .toList();
        for (String name : of(command).keySet()) {
            if (name.toUpperCase(Locale.ROOT).startsWith(PREFIX) && !known.contains(name)) {
                Typos.meant(name, known, name.length() <= SHORT_NAME ? 1 : 2).ifPresent(meant -> {
                    throw new ParameterException(
                            command.commandLine(),
                            "There is no setting " + name + ". Rename it " + meant
                                    + ", or remove it.");
                });
            }
        }
    }

    /** Rewrites a complaint about a flag, where the host set its variable instead. */
    static String namingVariables(String problem, CommandSpec command, String[] arguments) {
        String named = problem;
        for (OptionSpec option : command.options()) {
            String flag = option.longestName();
            if (isFlagOfServe(option)
                    && !of(command).getOrDefault(variableOf(option), "").isBlank()
                    && !problem.contains(variableOf(option))
                    && Stream.of(arguments)
                            .noneMatch(argument -> (argument + "=").startsWith(flag + "="))) {
                named = named.replaceAll(flag + "(?![\\w-])", variableOf(option));
            }
        }
        return named;
    }

    @Override
    public @Nullable String defaultValue(ArgSpec argument) {
        if (!(argument instanceof OptionSpec option) || !isFlagOfServe(option)) {
            return null;
        }
        String value = environment.getOrDefault(variableOf(option), "").strip();
        if (value.isEmpty()) {
            return null;
        }
        if (option.typeInfo().isBoolean()) {
            return switch (value.toLowerCase(Locale.ROOT)) {
                case "1", "yes", "on" -> "true";
                case "0", "no", "off" -> "false";
                default -> value;
            };
        }
        return value;
    }

    private static String variableOf(OptionSpec option) {
        return PREFIX
                + option.longestName()
                        .substring("--".length())
                        .replace('-', '_')
                        .toUpperCase(Locale.ROOT);
    }

    private static boolean isFlagOfServe(OptionSpec option) {
        OptionSpec ofServe = serveOf(option.command()).findOption(option.longestName());
        // The arena's --games is a number of games, and not serve's folder of them.
        return !option.usageHelp()
                && !option.versionHelp()
                && ofServe != null
                && ofServe.type().equals(option.type());
    }

    private static CommandSpec serveOf(CommandSpec command) {
        return requireNonNull(command.root().subcommands().get("serve")).getCommandSpec();
    }
}
