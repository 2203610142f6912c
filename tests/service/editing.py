"""The editor, used as a browser would."""


def shown(client, issue, query=""):
    """The editor's fields, as a browser would send them back."""
    editor = client.get(f"/reports/{issue.pk}/steps/{query}").context["editor"]
    sets = (editor.configurations, editor.steps)
    forms = [editor.form, *(it for each in sets for it in (each.management_form, *each))]
    return {
        it.html_name: it.value()
        for form in forms
        for it in form
        if it.value() not in (None, False) or type(it.value()) is int
    }


def save(client, issue, fields):
    return client.post(f"/reports/{issue.pk}/steps/", fields)
