"""A small vault, written as Obsidian and Iron Vault write theirs."""

from tests.support.pictures import drawn

VAULT = {
    ".obsidian/app.json": "{}",
    ".trash/Old.md": "Thrown away",
    "Journals/Session 1 - Low tide.md": """---
tags:
  - journal
---
I met [[NPCs/Rasa Vey]] of [the Herons](../Factions/The%20Herons.md), [[magpie|the Magpie]],
and ==nobody== had seen [[Old Tam]].

![[Find the ledger|iv-embed]]

> [!spoiler]- Later
> She lies.

%% a SECRET thought

over two paragraphs %%

```iron-vault-mechanics
move "[Slip By](move:homemade\\/slip_by)" {
    roll "shadow" action=4 adds=0 stat=2 vs1=1 vs2=6
}
```
Quiet now. `iv-oracle:Weather|12|Sleet`

![[crane.png|The crane|300]]
![[gone.png]]
""",
    "Journals/Session 2.md": "Back to [[Session 1 - Low tide]]. <!-- a SECRET aside -->\n",
    "NPCs/Rasa Vey.md": "---\naliases: [Magpie]\npronouns: she/her\nrole: fence\n---\n"
    "![](../Files/rasa%20vey.png)\nSells anything.[^1]\n\n[^1]: Twice\n",
    "Factions/The Herons.md": "| Who | Job |\n|--|--|\n| [[Rasa Vey\\|Rasa]] | fence |\n",
    "Progress/Find the ledger.md": "---\nname: Find the ledger\nrank: dangerous\nprogress: 8\n"
    "iron-vault-kind: progress\n---\n```iron-vault-track\n```\n",
    "Twists.md": "---\npublish: false\n---\nA SECRET twist.",
    "Map.canvas": "{}",
    "Files/crane.png": drawn(1),
    "Files/rasa vey.png": drawn(2),
}


def write_vault(folder):
    for name, content in VAULT.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder
