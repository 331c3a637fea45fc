"""The packages that the editor has loaded."""

import unreal


def unsaved() -> list[str]:
    """The names of the packages with unsaved changes. An external actor has a package of its own."""
    saving = unreal.EditorLoadingAndSavingUtils
    dirty = [*saving.get_dirty_map_packages(), *saving.get_dirty_content_packages()]
    return sorted({str(package.get_name()) for package in dirty})
