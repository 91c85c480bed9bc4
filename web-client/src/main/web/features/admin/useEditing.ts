import { useRef, useState } from "preact/hooks";
import type { ServerSettings, SettingsForm } from "protocol";
import { toastRefusal } from "../../ui";
import { adminApi } from "./adminApi";
export interface Editing {
  settings: ServerSettings;
  /** For a form, which shows a refusal itself. */
  save(form: SettingsForm): Promise<void>;
  /** For a switch, which moves at once and goes back if the server refuses. */
  change(form: SettingsForm): void;
  replace(settings: ServerSettings): void;
}

/** Saves changes in the order that they were made. */
export function useEditing(loaded: ServerSettings): Editing {
  const [stored, replace] = useState(loaded);
  const [unsaved, setUnsaved] = useState<SettingsForm[]>([]);
  const last = useRef<Promise<unknown>>(Promise.resolve());

  function save(form: SettingsForm): Promise<void> {
    const saving = last.current.then(() => adminApi.changeSettings(form)).then(replace);
    last.current = saving.catch(() => undefined);
    return saving;
  }

  async function change(form: SettingsForm) {
    setUnsaved((others) => [...others, form]);
    await save(form).catch(toastRefusal);
    setUnsaved((all) => all.filter((other) => other !== form));
  }

  return { settings: Object.assign({}, stored, ...unsaved), save, change, replace };
}

/** Gives those of a form's fields that differ from what it began with, or have since, so that it undoes nobody else's change. */
export function useEdits<T extends Record<string, string>>(first: T) {
  const began = useRef<Record<string, string>>(first);
  const touched = useRef(new Set<string>());
  return (values: Record<string, string>) => {
    for (const [name, value] of Object.entries(values)) {
      if (value.replaceAll("\r", "") !== began.current[name]) touched.current.add(name);
    }
    return Object.fromEntries(
      [...touched.current].map((name) => [name, values[name]]),
    ) as Partial<T>;
  };
}
