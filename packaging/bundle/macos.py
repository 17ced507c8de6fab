"""What the Finder is told about the application and its files."""

from bundle.names import ROOT, TITLE

_TRANSLATIONS = sorted((ROOT / "resources" / "translations").glob("*.qm"))
_TYPES = {
    "sdk": ("SadMan Sudoku puzzle", "public.plain-text"),
    "sdm": ("Sudoku collection", "public.plain-text"),
    "ss": ("Simple Sudoku puzzle", "public.plain-text"),
    "sdx": ("SudoCue puzzle", "public.plain-text"),
    "ipuz": ("ipuz puzzle", "public.json"),
    "opensudoku": ("OpenSudoku collection", "public.xml"),
}

INFO_PLIST = {
    "CFBundleDisplayName": TITLE,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "LSMinimumSystemVersion": "15.0",
    "NSCameraUsageDescription": "To photograph a puzzle. The picture stays on this computer.",
    "NSHighResolutionCapable": True,
    "UTImportedTypeDeclarations": [
        {
            "UTTypeIdentifier": f"local.sudoku-table.{extension}",
            "UTTypeDescription": description,
            "UTTypeConformsTo": [parent],
            "UTTypeTagSpecification": {"public.filename-extension": [extension]},
        }
        for extension, (description, parent) in _TYPES.items()
    ],
    # Without these, the system's own dialogs stay English.
    "CFBundleLocalizations": ["en", *(file.stem.partition("_")[2] for file in _TRANSLATIONS)],
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Sudoku puzzle",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Default",
            "LSItemContentTypes": [f"local.sudoku-table.{extension}" for extension in _TYPES],
        },
        {
            "CFBundleTypeName": "Picture of a Sudoku",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Alternate",
            "LSItemContentTypes": ["public.image", "com.adobe.pdf"],
        },
        # The Finder goes by name alone. This rank takes a drop, and claims no JSON file.
        {
            "CFBundleTypeName": f"{TITLE} game",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "None",
            "LSItemContentTypes": ["public.json"],
        },
    ],
}
