// Forms that the browser remembers. Where it may not store anything, they just start afresh.

const VERSION = 1;

/** Fill a form as it was last left, and keep it as it changes. */
export function remember(form) {
  const name = `madgab-${form.id}`;
  for (const [field, value] of Object.entries(recall(name))) {
    const control = form.elements[field];
    if (control) control[control.type === "checkbox" ? "checked" : "value"] = value;
  }
  form.addEventListener("input", () => {
    try {
      localStorage.setItem(name, JSON.stringify({ version: VERSION, values: valuesOf(form) }));
    } catch {
      // The choice still holds until the page is closed.
    }
  });
}

function recall(name) {
  try {
    const { version, values } = JSON.parse(localStorage.getItem(name));
    return version === VERSION ? { ...values } : {};
  } catch {
    return {};
  }
}

export function valuesOf(form) {
  const named = [...form.elements].filter((each) => each.name && (each.type !== "radio" || each.checked));
  return Object.fromEntries(
    named.map((each) => [each.name, each.type === "checkbox" ? each.checked : each.value]),
  );
}
