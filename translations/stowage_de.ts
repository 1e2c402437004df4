<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_US">
<context>
    <name>ActionDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>CheckDialog</name>
    <message>
        <source>Connection check</source>
        <translation>Verbindungstest</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>&amp;Erneut testen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ConnectionForm</name>
    <message>
        <source>&amp;Details</source>
        <translation>&amp;Details</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>prod-europe</source>
        <translation>prod-europa</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>&amp;Server</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>https://api.example.com:6443</source>
        <translation>https://api.example.com:6443</translation>
    </message>
    <message>
        <source>&amp;CA certificate</source>
        <translation>&amp;CA-Zertifikat</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>CA-Zertifikat</translation>
    </message>
    <message>
        <source>A PEM file or text; empty for the system&apos;s authorities</source>
        <translation>PEM-Datei oder -Text; leer für die CAs des Systems</translation>
    </message>
    <message>
        <source>Do not &amp;verify the server&apos;s certificate (unsafe)</source>
        <translation>Ser&amp;verzertifikat nicht prüfen (unsicher)</translation>
    </message>
    <message>
        <source>Na&amp;mespace</source>
        <translation>Na&amp;mespace</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>&amp;Kubeconfig</source>
        <translation>&amp;Kubeconfig</translation>
    </message>
    <message>
        <source>Kubeconfig</source>
        <translation>Kubeconfig</translation>
    </message>
    <message>
        <source>Paste a kubeconfig here, or drop its file.</source>
        <translation>Fügen Sie hier eine kubeconfig ein oder ziehen Sie die Datei hierher.</translation>
    </message>
    <message>
        <source>Contexts to add</source>
        <translation>Hinzuzufügende Kontexte</translation>
    </message>
</context>
<context>
    <name>CredentialForm</name>
    <message>
        <source>Sign in &amp;with</source>
        <translation>&amp;Anmelden mit</translation>
    </message>
    <message>
        <source>Sign in with</source>
        <translation>Anmelden mit</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>Client-Zertifikat</translation>
    </message>
    <message>
        <source>User name and password</source>
        <translation>Benutzername und Passwort</translation>
    </message>
    <message>
        <source>T&amp;oken</source>
        <translation>T&amp;oken</translation>
    </message>
    <message>
        <source>C&amp;ertificate</source>
        <translation>&amp;Zertifikat</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>A PEM file, or pasted PEM text</source>
        <translation>PEM-Datei oder eingefügter PEM-Text</translation>
    </message>
    <message>
        <source>Ke&amp;y</source>
        <translation>Sch&amp;lüssel</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>&amp;User name</source>
        <translation>&amp;Benutzername</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Passwort</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
</context>
<context>
    <name>KubeconfigsDialog</name>
    <message>
        <source>Kubeconfig files</source>
        <translation>Kubeconfig-Dateien</translation>
    </message>
    <message>
        <source>You can add more. Each added file stays apart from all others, and its commands run only after you approve them. Removing one here deletes nothing.</source>
        <translation>Sie können weitere hinzufügen. Jede hinzugefügte Datei bleibt von allen anderen getrennt, und ihre Befehle laufen erst, wenn Sie sie genehmigt haben. Das Entfernen hier löscht nichts.</translation>
    </message>
    <message>
        <source>Added files and folders</source>
        <translation>Hinzugefügte Dateien und Ordner</translation>
    </message>
    <message>
        <source>Add a &amp;file…</source>
        <translation>&amp;Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Add a f&amp;older…</source>
        <translation>&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review changes</source>
        <translation>Änderungen prüfen</translation>
    </message>
    <message>
        <source>&amp;State</source>
        <translation>&amp;Zustand</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Present: create, or change what differs</source>
        <translation>Vorhanden: erstellen oder Abweichendes ändern</translation>
    </message>
    <message>
        <source>Absent: delete</source>
        <translation>Nicht vorhanden: löschen</translation>
    </message>
    <message>
        <source>Replaced: make exactly as given</source>
        <translation>Ersetzt: genau wie angegeben</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Names that confirm the loss of data</source>
        <translation>Namen, die den Datenverlust bestätigen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
</context>
<context>
    <name>columns</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Claim</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Zugriff</translation>
    </message>
    <message>
        <source>Reclaim</source>
        <translation>Reclaim</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Mounted by</source>
        <translation>Gemountet von</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Provisioner</source>
        <translation>Provisioner</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>Bindung</translation>
    </message>
    <message>
        <source>Expandable</source>
        <translation>Erweiterbar</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>RAM</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>Up-to-date</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Desired</source>
        <translation>Soll</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Ist</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Gesehen</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
</context>
<context>
    <name>resources</name>
    <message>
        <source>letters, digits, &quot;-&quot;, &quot;_&quot; and &quot;.&quot;</source>
        <translation>Buchstaben, Ziffern, „-“, „_“ und „.“</translation>
    </message>
    <message>
        <source>at most 63 lower-case letters, digits and &quot;-&quot;, with a letter or digit at each end</source>
        <translation>höchstens 63 Kleinbuchstaben, Ziffern und „-“, mit Buchstabe oder Ziffer an beiden Enden</translation>
    </message>
    <message>
        <source>a size with a unit, such as 10Gi</source>
        <translation>eine Größe mit Einheit, etwa 10Gi</translation>
    </message>
    <message>
        <source>a name that starts with iqn, eui or naa</source>
        <translation>ein Name, der mit iqn, eui oder naa beginnt</translation>
    </message>
    <message>
        <source>an absolute path</source>
        <translation>ein absoluter Pfad</translation>
    </message>
    <message>
        <source>at most 63 letters, digits, &quot;-&quot;, &quot;_&quot; and &quot;.&quot;, with a letter or digit at each end</source>
        <translation>höchstens 63 Buchstaben, Ziffern, „-“, „_“ und „.“, mit Buchstabe oder Ziffer an beiden Enden</translation>
    </message>
    <message>
        <source>a key such as tier or example.com/tier</source>
        <translation>ein Schlüssel wie tier oder example.com/tier</translation>
    </message>
    <message>
        <source>no class</source>
        <translation>keine Klasse</translation>
    </message>
    <message>
        <source>lower-case letters, digits, &quot;-&quot; and &quot;.&quot;, with a letter or digit at each end</source>
        <translation>Kleinbuchstaben, Ziffern, „-“ und „.“, mit Buchstabe oder Ziffer an beiden Enden</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>Volumes</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Claims</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>Snapshots</translation>
    </message>
    <message>
        <source>Snapshot contents</source>
        <translation>Snapshot-Inhalte</translation>
    </message>
    <message>
        <source>Snapshot classes</source>
        <translation>Snapshot-Klassen</translation>
    </message>
    <message>
        <source>Attributes classes</source>
        <translation>Attributklassen</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>Attachments</translation>
    </message>
    <message>
        <source>Autoscalers</source>
        <translation>Autoscaler</translation>
    </message>
    <message>
        <source>Disruption budgets</source>
        <translation>Disruption Budgets</translation>
    </message>
    <message>
        <source>Service CIDRs</source>
        <translation>Service-CIDRs</translation>
    </message>
    <message>
        <source>Signing requests</source>
        <translation>Signieranfragen</translation>
    </message>
    <message>
        <source>Mutating webhooks</source>
        <translation>Mutating Webhooks</translation>
    </message>
    <message>
        <source>Validating webhooks</source>
        <translation>Validating Webhooks</translation>
    </message>
    <message>
        <source>Secret for growing a volume.</source>
        <translation>Secret zum Erweitern eines Volumes.</translation>
    </message>
    <message>
        <source>Namespace of the Secret for growing a volume.</source>
        <translation>Namespace des Secrets zum Erweitern eines Volumes.</translation>
    </message>
    <message>
        <source>Secret for changing a volume&apos;s attributes.</source>
        <translation>Secret zum Ändern der Attribute eines Volumes.</translation>
    </message>
    <message>
        <source>Namespace of the Secret for changing a volume&apos;s attributes.</source>
        <translation>Namespace des Secrets zum Ändern der Attribute eines Volumes.</translation>
    </message>
    <message>
        <source>Secret for attaching and detaching volumes.</source>
        <translation>Secret zum Anhängen und Trennen von Volumes.</translation>
    </message>
    <message>
        <source>Namespace of the Secret for attaching and detaching volumes.</source>
        <translation>Namespace des Secrets zum Anhängen und Trennen von Volumes.</translation>
    </message>
    <message>
        <source>File system to format the volume with.</source>
        <translation>Dateisystem, mit dem das Volume formatiert wird.</translation>
    </message>
    <message>
        <source>Secret for growing a volume on its node.</source>
        <translation>Secret zum Erweitern eines Volumes auf seinem Node.</translation>
    </message>
    <message>
        <source>Namespace of the Secret for growing a volume on its node.</source>
        <translation>Namespace des Secrets zum Erweitern eines Volumes auf seinem Node.</translation>
    </message>
    <message>
        <source>Secret for mounting a volume into a pod.</source>
        <translation>Secret zum Mounten eines Volumes in einen Pod.</translation>
    </message>
    <message>
        <source>Namespace of the Secret for mounting a volume into a pod.</source>
        <translation>Namespace des Secrets zum Mounten eines Volumes in einen Pod.</translation>
    </message>
    <message>
        <source>Secret for preparing a volume on a node.</source>
        <translation>Secret zum Vorbereiten eines Volumes auf einem Node.</translation>
    </message>
    <message>
        <source>Namespace of the Secret for preparing a volume on a node.</source>
        <translation>Namespace des Secrets zum Vorbereiten eines Volumes auf einem Node.</translation>
    </message>
    <message>
        <source>Secret for creating and deleting volumes.</source>
        <translation>Secret zum Erstellen und Löschen von Volumes.</translation>
    </message>
    <message>
        <source>Namespace of the Secret for creating and deleting volumes.</source>
        <translation>Namespace des Secrets zum Erstellen und Löschen von Volumes.</translation>
    </message>
    <message>
        <source>Secret for steps that name no Secret of their own.</source>
        <translation>Secret für Schritte, die kein eigenes Secret nennen.</translation>
    </message>
    <message>
        <source>Namespace of the Secret for steps that name no Secret of their own.</source>
        <translation>Namespace des Secrets für Schritte, die kein eigenes Secret nennen.</translation>
    </message>
    <message>
        <source>Serves a read-only volume straight from its snapshot.</source>
        <translation>Stellt ein schreibgeschütztes Volume direkt aus seinem Snapshot bereit.</translation>
    </message>
    <message>
        <source>ID of the Ceph cluster in the driver&apos;s configuration.</source>
        <translation>ID des Ceph-Clusters in der Konfiguration des Treibers.</translation>
    </message>
    <message>
        <source>Encrypts the volume&apos;s files.</source>
        <translation>Verschlüsselt die Dateien des Volumes.</translation>
    </message>
    <message>
        <source>ID of the key service in the driver&apos;s KMS configuration.</source>
        <translation>ID des Schlüsseldienstes in der KMS-Konfiguration des Treibers.</translation>
    </message>
    <message>
        <source>Kind of encryption; CephFS can only encrypt files.</source>
        <translation>Art der Verschlüsselung; CephFS kann nur Dateien verschlüsseln.</translation>
    </message>
    <message>
        <source>CephFS file system that holds the volumes.</source>
        <translation>CephFS-Dateisystem, das die Volumes enthält.</translation>
    </message>
    <message>
        <source>Comma-separated options for ceph-fuse mounts.</source>
        <translation>Kommagetrennte Optionen für Mounts mit ceph-fuse.</translation>
    </message>
    <message>
        <source>Comma-separated options for kernel mounts.</source>
        <translation>Kommagetrennte Optionen für Kernel-Mounts.</translation>
    </message>
    <message>
        <source>Whether the kernel or ceph-fuse mounts the volume.</source>
        <translation>Ob der Kernel oder ceph-fuse das Volume mountet.</translation>
    </message>
    <message>
        <source>Pool for file data.</source>
        <translation>Pool für Dateidaten.</translation>
    </message>
    <message>
        <source>Prefix of subvolume names.</source>
        <translation>Präfix der Subvolume-Namen.</translation>
    </message>
    <message>
        <source>IOPS of an Ultra or Premium v2 disk.</source>
        <translation>IOPS eines Ultra- oder Premium-v2-Datenträgers.</translation>
    </message>
    <message>
        <source>Throughput of an Ultra or Premium v2 disk in MB/s.</source>
        <translation>Durchsatz eines Ultra- oder Premium-v2-Datenträgers in MB/s.</translation>
    </message>
    <message>
        <source>Sector size in bytes.</source>
        <translation>Sektorgröße in Bytes.</translation>
    </message>
    <message>
        <source>Milliseconds to wait so that attachments can be batched.</source>
        <translation>Wartezeit in Millisekunden, um Attachments zu bündeln.</translation>
    </message>
    <message>
        <source>Host caching, which must be None for PremiumV2_LRS.</source>
        <translation>Host-Caching; muss bei PremiumV2_LRS None sein.</translation>
    </message>
    <message>
        <source>Resource ID of the disk access used for private endpoints.</source>
        <translation>Ressourcen-ID des Datenträgerzugriffs für private Endpunkte.</translation>
    </message>
    <message>
        <source>Resource ID of the disk encryption set.</source>
        <translation>Ressourcen-ID des Datenträgerverschlüsselungssatzes.</translation>
    </message>
    <message>
        <source>Whose keys encrypt the disk.</source>
        <translation>Wessen Schlüssel den Datenträger verschlüsseln.</translation>
    </message>
    <message>
        <source>Disk name, which may use variables such as ${pvc.metadata.name}.</source>
        <translation>Name des Datenträgers; Variablen wie ${pvc.metadata.name} sind erlaubt.</translation>
    </message>
    <message>
        <source>Accepted for old classes and ignored.</source>
        <translation>Wird für alte Klassen akzeptiert und ignoriert.</translation>
    </message>
    <message>
        <source>Turns on bursting on demand.</source>
        <translation>Schaltet Bursting bei Bedarf ein.</translation>
    </message>
    <message>
        <source>Raises the performance limits of disks over 512 GiB.</source>
        <translation>Erhöht die Leistungsgrenzen von Datenträgern über 512 GiB.</translation>
    </message>
    <message>
        <source>File system to format the disk with.</source>
        <translation>Dateisystem, mit dem der Datenträger formatiert wird.</translation>
    </message>
    <message>
        <source>Accepted for old classes; disks are always managed.</source>
        <translation>Wird für alte Klassen akzeptiert; Datenträger sind immer verwaltet.</translation>
    </message>
    <message>
        <source>Azure region of the disk.</source>
        <translation>Azure-Region des Datenträgers.</translation>
    </message>
    <message>
        <source>How many nodes may attach the disk at once.</source>
        <translation>Wie viele Nodes den Datenträger gleichzeitig anhängen dürfen.</translation>
    </message>
    <message>
        <source>Which networks may import or export the disk.</source>
        <translation>Welche Netzwerke den Datenträger importieren oder exportieren dürfen.</translation>
    </message>
    <message>
        <source>How the node tunes the block device.</source>
        <translation>Wie der Node das Blockgerät optimiert.</translation>
    </message>
    <message>
        <source>Whether the disk&apos;s data is reachable from the internet.</source>
        <translation>Ob die Daten des Datenträgers aus dem Internet erreichbar sind.</translation>
    </message>
    <message>
        <source>Resource group that holds the disk.</source>
        <translation>Ressourcengruppe, die den Datenträger enthält.</translation>
    </message>
    <message>
        <source>Disk type and redundancy.</source>
        <translation>Typ und Redundanz des Datenträgers.</translation>
    </message>
    <message>
        <source>Another name for skuName.</source>
        <translation>Anderer Name für skuName.</translation>
    </message>
    <message>
        <source>Subscription that holds the disk.</source>
        <translation>Abonnement, das den Datenträger enthält.</translation>
    </message>
    <message>
        <source>Separator between the pairs in tags.</source>
        <translation>Trennzeichen zwischen den Paaren in tags.</translation>
    </message>
    <message>
        <source>Disk tags as key=value pairs.</source>
        <translation>Tags des Datenträgers als Paare key=value.</translation>
    </message>
    <message>
        <source>User agent for calls to Azure.</source>
        <translation>User-Agent für Aufrufe an Azure.</translation>
    </message>
    <message>
        <source>Turns on Write Accelerator.</source>
        <translation>Schaltet Write Accelerator ein.</translation>
    </message>
    <message>
        <source>Backing image that new volumes start from.</source>
        <translation>Backing Image, von dem neue Volumes ausgehen.</translation>
    </message>
    <message>
        <source>SHA-512 sum that the backing image must match.</source>
        <translation>SHA-512-Summe, zu der das Backing Image passen muss.</translation>
    </message>
    <message>
        <source>Details of that source as a JSON object.</source>
        <translation>Details dieser Quelle als JSON-Objekt.</translation>
    </message>
    <message>
        <source>Where a missing backing image comes from.</source>
        <translation>Woher ein fehlendes Backing Image kommt.</translation>
    </message>
    <message>
        <source>Comma-separated tags of disks that may hold the backing image.</source>
        <translation>Kommagetrennte Tags der Datenträger, die das Backing Image aufnehmen dürfen.</translation>
    </message>
    <message>
        <source>Fewest copies of the backing image to keep.</source>
        <translation>Mindestzahl der Kopien des Backing Image.</translation>
    </message>
    <message>
        <source>Comma-separated tags of nodes that may hold the backing image.</source>
        <translation>Kommagetrennte Tags der Nodes, die das Backing Image aufnehmen dürfen.</translation>
    </message>
    <message>
        <source>Block size of backups.</source>
        <translation>Blockgröße der Backups.</translation>
    </message>
    <message>
        <source>Backup target that the volume uses.</source>
        <translation>Backup-Ziel, das das Volume verwendet.</translation>
    </message>
    <message>
        <source>Whether a clone copies its source or links to it.</source>
        <translation>Ob ein Klon seine Quelle kopiert oder auf sie verweist.</translation>
    </message>
    <message>
        <source>Data engine that serves the volume.</source>
        <translation>Data Engine, die das Volume bereitstellt.</translation>
    </message>
    <message>
        <source>Number of data chunks of a sharded volume.</source>
        <translation>Anzahl der Daten-Chunks eines Volumes mit Sharding.</translation>
    </message>
    <message>
        <source>How the layout protects the data.</source>
        <translation>Wie das Layout die Daten schützt.</translation>
    </message>
    <message>
        <source>Number of parity chunks of a sharded volume.</source>
        <translation>Anzahl der Paritäts-Chunks eines Volumes mit Sharding.</translation>
    </message>
    <message>
        <source>Strip size of a sharded volume in KiB.</source>
        <translation>Strip-Größe eines Volumes mit Sharding in KiB.</translation>
    </message>
    <message>
        <source>Whether data is copied whole or split into erasure-coded chunks.</source>
        <translation>Ob Daten ganz kopiert oder per Erasure Coding in Chunks geteilt werden.</translation>
    </message>
    <message>
        <source>Whether a replica is kept on the pod&apos;s node.</source>
        <translation>Ob ein Replikat auf dem Node des Pods gehalten wird.</translation>
    </message>
    <message>
        <source>Longhorn volume or snapshot to clone.</source>
        <translation>Zu klonendes Longhorn-Volume oder zu klonender Snapshot.</translation>
    </message>
    <message>
        <source>Stops counting writes on each replica.</source>
        <translation>Zählt die Schreibvorgänge auf den Replikaten nicht mehr.</translation>
    </message>
    <message>
        <source>Comma-separated tags that a replica&apos;s disk must have.</source>
        <translation>Kommagetrennte Tags, die der Datenträger eines Replikats haben muss.</translation>
    </message>
    <message>
        <source>Encrypts the volume.</source>
        <translation>Verschlüsselt das Volume.</translation>
    </message>
    <message>
        <source>Makes the volume ReadWriteOncePod.</source>
        <translation>Macht das Volume ReadWriteOncePod.</translation>
    </message>
    <message>
        <source>Pauses writes during a snapshot; ignored follows the global setting.</source>
        <translation>Hält Schreibvorgänge während eines Snapshots an; ignored folgt der globalen Einstellung.</translation>
    </message>
    <message>
        <source>URL of a backup to fill new volumes from.</source>
        <translation>URL eines Backups, aus dem neue Volumes gefüllt werden.</translation>
    </message>
    <message>
        <source>How the volume appears on the node.</source>
        <translation>Wie das Volume auf dem Node erscheint.</translation>
    </message>
    <message>
        <source>Lets a ReadWriteMany block volume move between nodes while in use.</source>
        <translation>Lässt ein ReadWriteMany-Block-Volume im Betrieb zwischen Nodes wechseln.</translation>
    </message>
    <message>
        <source>Extra options for mkfs.</source>
        <translation>Zusätzliche Optionen für mkfs.</translation>
    </message>
    <message>
        <source>Comma-separated NFS mount options for ReadWriteMany volumes.</source>
        <translation>Kommagetrennte NFS-Mount-Optionen für ReadWriteMany-Volumes.</translation>
    </message>
    <message>
        <source>Comma-separated tags that a replica&apos;s node must have.</source>
        <translation>Kommagetrennte Tags, die der Node eines Replikats haben muss.</translation>
    </message>
    <message>
        <source>Number of copies of the data.</source>
        <translation>Anzahl der Kopien der Daten.</translation>
    </message>
    <message>
        <source>Number of NVMe/TCP queues for a v2 volume.</source>
        <translation>Anzahl der NVMe/TCP-Queues für ein v2-Volume.</translation>
    </message>
    <message>
        <source>Recurring jobs and job groups for the volume, as a JSON list.</source>
        <translation>Wiederkehrende Jobs und Jobgruppen für das Volume, als JSON-Liste.</translation>
    </message>
    <message>
        <source>Inline job definitions, replaced by recurringJobSelector.</source>
        <translation>Eingebettete Jobdefinitionen, abgelöst durch recurringJobSelector.</translation>
    </message>
    <message>
        <source>How evenly replicas are spread; ignored follows the global setting.</source>
        <translation>Wie gleichmäßig Replikate verteilt werden; ignored folgt der globalen Einstellung.</translation>
    </message>
    <message>
        <source>Lets replicas share a disk; ignored follows the global setting.</source>
        <translation>Erlaubt Replikate auf demselben Datenträger; ignored folgt der globalen Einstellung.</translation>
    </message>
    <message>
        <source>Lets replicas share a node; ignored follows the global setting.</source>
        <translation>Erlaubt Replikate auf demselben Node; ignored folgt der globalen Einstellung.</translation>
    </message>
    <message>
        <source>Lets replicas share a zone; ignored follows the global setting.</source>
        <translation>Erlaubt Replikate in derselben Zone; ignored folgt der globalen Einstellung.</translation>
    </message>
    <message>
        <source>Makes the volume ReadWriteMany.</source>
        <translation>Macht das Volume ReadWriteMany.</translation>
    </message>
    <message>
        <source>Node labels for the NFS server pod, as key:value pairs split by semicolons.</source>
        <translation>Node-Labels für den NFS-Server-Pod, als Paare key:value, durch Semikolons getrennt.</translation>
    </message>
    <message>
        <source>Tolerations for the NFS server pod, split by semicolons.</source>
        <translation>Tolerations für den NFS-Server-Pod, durch Semikolons getrennt.</translation>
    </message>
    <message>
        <source>Minutes until a failed replica is discarded.</source>
        <translation>Minuten, bis ein ausgefallenes Replikat verworfen wird.</translation>
    </message>
    <message>
        <source>Ties the volume to the topology of its first pod&apos;s node.</source>
        <translation>Bindet das Volume an die Topologie des Nodes seines ersten Pods.</translation>
    </message>
    <message>
        <source>Number of queues of the ublk frontend.</source>
        <translation>Anzahl der Queues des ublk-Frontends.</translation>
    </message>
    <message>
        <source>Depth of each ublk queue.</source>
        <translation>Tiefe jeder ublk-Queue.</translation>
    </message>
    <message>
        <source>Lets a trim remove snapshots; ignored follows the global setting.</source>
        <translation>Erlaubt einem Trim, Snapshots zu entfernen; ignored folgt der globalen Einstellung.</translation>
    </message>
    <message>
        <source>Keeps all the data in one zone or region.</source>
        <translation>Hält alle Daten in einer Zone oder Region.</translation>
    </message>
    <message>
        <source>Raises the IOPS of a small volume to the minimum for its type.</source>
        <translation>Hebt die IOPS eines kleinen Volumes auf das Minimum seines Typs an.</translation>
    </message>
    <message>
        <source>Allows the higher Block Express IOPS limit for io2.</source>
        <translation>Erlaubt für io2 die höhere IOPS-Grenze von Block Express.</translation>
    </message>
    <message>
        <source>Block size of the file system in bytes.</source>
        <translation>Blockgröße des Dateisystems in Bytes.</translation>
    </message>
    <message>
        <source>Bytes of space for each inode of an ext file system.</source>
        <translation>Bytes an Platz pro Inode eines ext-Dateisystems.</translation>
    </message>
    <message>
        <source>Formats ext4 with the bigalloc feature.</source>
        <translation>Formatiert ext4 mit dem Feature bigalloc.</translation>
    </message>
    <message>
        <source>Cluster size in bytes when bigalloc is on.</source>
        <translation>Clustergröße in Bytes, wenn bigalloc aktiv ist.</translation>
    </message>
    <message>
        <source>Formats ext4 with the encrypt feature.</source>
        <translation>Formatiert ext4 mit dem Feature encrypt.</translation>
    </message>
    <message>
        <source>Old form of csi.storage.k8s.io/fstype.</source>
        <translation>Alte Form von csi.storage.k8s.io/fstype.</translation>
    </message>
    <message>
        <source>Inode size of the file system in bytes.</source>
        <translation>Inode-Größe des Dateisystems in Bytes.</translation>
    </message>
    <message>
        <source>Fixed IOPS for gp3, io1 and io2 volumes.</source>
        <translation>Feste IOPS für Volumes der Typen gp3, io1 und io2.</translation>
    </message>
    <message>
        <source>IOPS for each GiB of size, instead of a fixed number.</source>
        <translation>IOPS pro GiB Größe statt einer festen Zahl.</translation>
    </message>
    <message>
        <source>ARN of the KMS key that encrypts the volume.</source>
        <translation>ARN des KMS-Schlüssels, der das Volume verschlüsselt.</translation>
    </message>
    <message>
        <source>Number of inodes in an ext file system.</source>
        <translation>Anzahl der Inodes in einem ext-Dateisystem.</translation>
    </message>
    <message>
        <source>ARN of the Outpost to create the volume on.</source>
        <translation>ARN des Outposts, auf dem das Volume erstellt wird.</translation>
    </message>
    <message>
        <source>Throughput of a gp3 volume in MiB/s.</source>
        <translation>Durchsatz eines gp3-Volumes in MiB/s.</translation>
    </message>
    <message>
        <source>Volume type.</source>
        <translation>Typ des Volumes.</translation>
    </message>
    <message>
        <source>Speed in MiB/s at which a volume is filled from its snapshot.</source>
        <translation>Geschwindigkeit in MiB/s, mit der ein Volume aus seinem Snapshot gefüllt wird.</translation>
    </message>
    <message>
        <source>Zone of the mount target to prefer when mounting across accounts.</source>
        <translation>Zone des Mount-Ziels, das beim kontoübergreifenden Mounten bevorzugt wird.</translation>
    </message>
    <message>
        <source>Directory that holds the volumes&apos; directories.</source>
        <translation>Verzeichnis, das die Verzeichnisse der Volumes enthält.</translation>
    </message>
    <message>
        <source>Octal mode of the volume&apos;s root directory.</source>
        <translation>Oktaler Modus des Wurzelverzeichnisses des Volumes.</translation>
    </message>
    <message>
        <source>Tags new access points.</source>
        <translation>Versieht neue Access Points mit Tags.</translation>
    </message>
    <message>
        <source>Keeps pods in the zone of a One Zone file system.</source>
        <translation>Hält Pods in der Zone eines One-Zone-Dateisystems.</translation>
    </message>
    <message>
        <source>Adds a unique suffix to the directory that the template gives.</source>
        <translation>Hängt ein eindeutiges Suffix an das Verzeichnis aus der Vorlage an.</translation>
    </message>
    <message>
        <source>ID of the file system, needed unless a ConfigMap or Secret gives it.</source>
        <translation>ID des Dateisystems; nötig, sofern keine ConfigMap und kein Secret sie liefert.</translation>
    </message>
    <message>
        <source>ConfigMap entry with the file system ID, as namespace/name/key.</source>
        <translation>ConfigMap-Eintrag mit der Dateisystem-ID, als namespace/name/key.</translation>
    </message>
    <message>
        <source>Secret entry with the file system ID, as namespace/name/key.</source>
        <translation>Secret-Eintrag mit der Dateisystem-ID, als namespace/name/key.</translation>
    </message>
    <message>
        <source>Group ID that all file access runs as.</source>
        <translation>Gruppen-ID, unter der alle Dateizugriffe laufen.</translation>
    </message>
    <message>
        <source>Highest group ID to hand out, set together with gidRangeStart.</source>
        <translation>Höchste zu vergebende Gruppen-ID, zusammen mit gidRangeStart zu setzen.</translation>
    </message>
    <message>
        <source>Lowest group ID to hand out, set together with gidRangeEnd.</source>
        <translation>Niedrigste zu vergebende Gruppen-ID, zusammen mit gidRangeEnd zu setzen.</translation>
    </message>
    <message>
        <source>Makes each volume an access point.</source>
        <translation>Macht jedes Volume zu einem Access Point.</translation>
    </message>
    <message>
        <source>Gives claims of the same name the same data, even across namespaces.</source>
        <translation>Gibt gleichnamigen Claims dieselben Daten, auch über Namespaces hinweg.</translation>
    </message>
    <message>
        <source>Template for a volume&apos;s directory, such as ${.PVC.namespace}/${.PVC.name}.</source>
        <translation>Vorlage für das Verzeichnis eines Volumes, etwa ${.PVC.namespace}/${.PVC.name}.</translation>
    </message>
    <message>
        <source>User ID that all file access runs as.</source>
        <translation>Benutzer-ID, unter der alle Dateizugriffe laufen.</translation>
    </message>
    <message>
        <source>Another name for shareAccessTier.</source>
        <translation>Anderer Name für shareAccessTier.</translation>
    </message>
    <message>
        <source>Access tier of the storage account.</source>
        <translation>Zugriffsebene des Speicherkontos.</translation>
    </message>
    <message>
        <source>GiB that one account may hold before another is used, at least 100.</source>
        <translation>GiB, die ein Konto fassen darf, bevor ein weiteres verwendet wird; mindestens 100.</translation>
    </message>
    <message>
        <source>Allows anonymous access to the account&apos;s blobs.</source>
        <translation>Erlaubt anonymen Zugriff auf die Blobs des Kontos.</translation>
    </message>
    <message>
        <source>Allows replication to accounts of other tenants.</source>
        <translation>Erlaubt die Replikation in Konten anderer Mandanten.</translation>
    </message>
    <message>
        <source>Allows access with the account key.</source>
        <translation>Erlaubt den Zugriff mit dem Kontoschlüssel.</translation>
    </message>
    <message>
        <source>Client ID of the identity that mounts the share.</source>
        <translation>Client-ID der Identität, die die Freigabe mountet.</translation>
    </message>
    <message>
        <source>Label that marks nodes with confidential containers.</source>
        <translation>Label, das Nodes mit Confidential Containers kennzeichnet.</translation>
    </message>
    <message>
        <source>Creates a new account instead of reusing one.</source>
        <translation>Erstellt ein neues Konto, statt eines wiederzuverwenden.</translation>
    </message>
    <message>
        <source>Creates that folder when it is missing.</source>
        <translation>Erstellt diesen Ordner, wenn er fehlt.</translation>
    </message>
    <message>
        <source>Turns off soft deletion of shares.</source>
        <translation>Schaltet das vorläufige Löschen von Freigaben aus.</translation>
    </message>
    <message>
        <source>File name of a VHD disk kept in the share.</source>
        <translation>Dateiname eines VHD-Datenträgers in der Freigabe.</translation>
    </message>
    <message>
        <source>Mounts the share inside Kata confidential containers.</source>
        <translation>Mountet die Freigabe in Kata Confidential Containers.</translation>
    </message>
    <message>
        <source>Allows large shares on the account.</source>
        <translation>Erlaubt große Freigaben im Konto.</translation>
    </message>
    <message>
        <source>Turns on SMB Multichannel for a premium account.</source>
        <translation>Schaltet SMB Multichannel für ein Premium-Konto ein.</translation>
    </message>
    <message>
        <source>Encrypts NFS traffic.</source>
        <translation>Verschlüsselt den NFS-Verkehr.</translation>
    </message>
    <message>
        <source>Folder in the share to mount.</source>
        <translation>Zu mountender Ordner in der Freigabe.</translation>
    </message>
    <message>
        <source>When file ownership is changed to the pod&apos;s fsGroup.</source>
        <translation>Wann Dateien der fsGroup des Pods übereignet werden.</translation>
    </message>
    <message>
        <source>File system of a VHD disk kept in the share.</source>
        <translation>Dateisystem eines VHD-Datenträgers in der Freigabe.</translation>
    </message>
    <message>
        <source>Uses the newest account key instead of the first.</source>
        <translation>Verwendet den neuesten Kontoschlüssel statt des ersten.</translation>
    </message>
    <message>
        <source>Azure region of the storage account.</source>
        <translation>Azure-Region des Speicherkontos.</translation>
    </message>
    <message>
        <source>Reuses only accounts with the same tags.</source>
        <translation>Verwendet nur Konten mit denselben Tags wieder.</translation>
    </message>
    <message>
        <source>Octal mode for the mounted NFS folder, or 0 to leave it alone.</source>
        <translation>Oktaler Modus für den gemounteten NFS-Ordner, oder 0, um ihn nicht zu ändern.</translation>
    </message>
    <message>
        <source>Mounts SMB with a managed identity.</source>
        <translation>Mountet SMB mit einer verwalteten Identität.</translation>
    </message>
    <message>
        <source>Mounts SMB with an OAuth token from a Secret.</source>
        <translation>Mountet SMB mit einem OAuth-Token aus einem Secret.</translation>
    </message>
    <message>
        <source>Mounts SMB with a workload identity token.</source>
        <translation>Mountet SMB mit einem Workload-Identity-Token.</translation>
    </message>
    <message>
        <source>Set to privateEndpoint to give the account a private endpoint.</source>
        <translation>Mit privateEndpoint erhält das Konto einen privaten Endpunkt.</translation>
    </message>
    <message>
        <source>Resource group of the private DNS zone.</source>
        <translation>Ressourcengruppe der privaten DNS-Zone.</translation>
    </message>
    <message>
        <source>Protocol of the share; NFS needs a premium account.</source>
        <translation>Protokoll der Freigabe; NFS braucht ein Premium-Konto.</translation>
    </message>
    <message>
        <source>Throughput of a provisioned v2 share in MiB/s.</source>
        <translation>Durchsatz einer Provisioned-v2-Freigabe in MiB/s.</translation>
    </message>
    <message>
        <source>IOPS of a provisioned v2 share.</source>
        <translation>IOPS einer Provisioned-v2-Freigabe.</translation>
    </message>
    <message>
        <source>Whether the account is reachable from the internet.</source>
        <translation>Ob das Konto aus dem Internet erreichbar ist.</translation>
    </message>
    <message>
        <source>Encrypts stored data a second time.</source>
        <translation>Verschlüsselt gespeicherte Daten ein zweites Mal.</translation>
    </message>
    <message>
        <source>Resource group that holds the storage account.</source>
        <translation>Ressourcengruppe, die das Speicherkonto enthält.</translation>
    </message>
    <message>
        <source>Which NFS users are mapped to the anonymous user.</source>
        <translation>Welche NFS-Benutzer auf den anonymen Benutzer abgebildet werden.</translation>
    </message>
    <message>
        <source>Runtime handler of confidential containers.</source>
        <translation>Runtime-Handler der Confidential Containers.</translation>
    </message>
    <message>
        <source>Secret that holds the account key.</source>
        <translation>Secret, das den Kontoschlüssel enthält.</translation>
    </message>
    <message>
        <source>Namespace of that Secret, by default the claim&apos;s.</source>
        <translation>Namespace dieses Secrets, standardmäßig der des Claims.</translation>
    </message>
    <message>
        <source>Picks among suitable accounts at random.</source>
        <translation>Wählt zufällig unter den passenden Konten.</translation>
    </message>
    <message>
        <source>Address to mount instead of the account&apos;s usual one.</source>
        <translation>Adresse, die statt der üblichen des Kontos gemountet wird.</translation>
    </message>
    <message>
        <source>Access tier of the share.</source>
        <translation>Zugriffsebene der Freigabe.</translation>
    </message>
    <message>
        <source>Share name, which may use variables such as ${pvc.metadata.name}.</source>
        <translation>Name der Freigabe; Variablen wie ${pvc.metadata.name} sind erlaubt.</translation>
    </message>
    <message>
        <source>Prefix of up to 20 characters for generated share names.</source>
        <translation>Präfix von bis zu 20 Zeichen für erzeugte Freigabenamen.</translation>
    </message>
    <message>
        <source>Storage account type and redundancy.</source>
        <translation>Typ und Redundanz des Speicherkontos.</translation>
    </message>
    <message>
        <source>Storage account to use instead of finding or creating one.</source>
        <translation>Zu verwendendes Speicherkonto, statt eines zu suchen oder zu erstellen.</translation>
    </message>
    <message>
        <source>DNS suffix of the storage service.</source>
        <translation>DNS-Suffix des Speicherdienstes.</translation>
    </message>
    <message>
        <source>Saves the account key in a Secret.</source>
        <translation>Speichert den Kontoschlüssel in einem Secret.</translation>
    </message>
    <message>
        <source>Comma-separated subnets that may reach the account.</source>
        <translation>Kommagetrennte Subnetze, die das Konto erreichen dürfen.</translation>
    </message>
    <message>
        <source>Subscription that holds the storage account.</source>
        <translation>Abonnement, das das Speicherkonto enthält.</translation>
    </message>
    <message>
        <source>Account tags as key=value pairs.</source>
        <translation>Tags des Kontos als Paare key=value.</translation>
    </message>
    <message>
        <source>Tenant of the identity that mounts the share.</source>
        <translation>Mandant der Identität, die die Freigabe mountet.</translation>
    </message>
    <message>
        <source>Manages shares through the data plane API.</source>
        <translation>Verwaltet Freigaben über die Data-Plane-API.</translation>
    </message>
    <message>
        <source>Skips writing a Secret that was written recently.</source>
        <translation>Schreibt ein kürzlich geschriebenes Secret nicht erneut.</translation>
    </message>
    <message>
        <source>Name of the link between the network and the private DNS zone.</source>
        <translation>Name der Verknüpfung zwischen dem Netzwerk und der privaten DNS-Zone.</translation>
    </message>
    <message>
        <source>Virtual network that may reach the account.</source>
        <translation>Virtuelles Netzwerk, das das Konto erreichen darf.</translation>
    </message>
    <message>
        <source>Resource group of the virtual network.</source>
        <translation>Ressourcengruppe des virtuellen Netzwerks.</translation>
    </message>
    <message>
        <source>How the instance connects to the network.</source>
        <translation>Wie sich die Instanz mit dem Netzwerk verbindet.</translation>
    </message>
    <message>
        <source>Old form of csi.storage.k8s.io/provisioner-secret-name.</source>
        <translation>Alte Form von csi.storage.k8s.io/provisioner-secret-name.</translation>
    </message>
    <message>
        <source>Old form of csi.storage.k8s.io/provisioner-secret-namespace.</source>
        <translation>Alte Form von csi.storage.k8s.io/provisioner-secret-namespace.</translation>
    </message>
    <message>
        <source>Full name of the Cloud KMS key that encrypts the instance.</source>
        <translation>Vollständiger Name des Cloud-KMS-Schlüssels, der die Instanz verschlüsselt.</translation>
    </message>
    <message>
        <source>Label that marks the multishare instances of this class.</source>
        <translation>Label, das die Multishare-Instanzen dieser Klasse kennzeichnet.</translation>
    </message>
    <message>
        <source>Instance labels as comma-separated key=value pairs.</source>
        <translation>Labels der Instanz als kommagetrennte Paare key=value.</translation>
    </message>
    <message>
        <source>Largest size of one multishare volume.</source>
        <translation>Maximale Größe eines Multishare-Volumes.</translation>
    </message>
    <message>
        <source>Comma-separated NFS mount options.</source>
        <translation>Kommagetrennte NFS-Mount-Optionen.</translation>
    </message>
    <message>
        <source>Packs several volumes into one instance.</source>
        <translation>Packt mehrere Volumes in eine Instanz.</translation>
    </message>
    <message>
        <source>VPC network that the instance joins.</source>
        <translation>VPC-Netzwerk, dem die Instanz beitritt.</translation>
    </message>
    <message>
        <source>Client access rules as a JSON list.</source>
        <translation>Zugriffsregeln für Clients als JSON-Liste.</translation>
    </message>
    <message>
        <source>NFS version of the share.</source>
        <translation>NFS-Version der Freigabe.</translation>
    </message>
    <message>
        <source>Named range to take addresses from with private service access.</source>
        <translation>Benannter Adressbereich bei Private Service Access.</translation>
    </message>
    <message>
        <source>CIDR block to take addresses from with direct peering.</source>
        <translation>CIDR-Block für die Adressen bei direktem Peering.</translation>
    </message>
    <message>
        <source>Resource Manager tags as comma-separated parent/key/value entries.</source>
        <translation>Resource-Manager-Tags als kommagetrennte Einträge parent/key/value.</translation>
    </message>
    <message>
        <source>Full name of the share pool to take shares from.</source>
        <translation>Vollständiger Name des Pools, aus dem Freigaben genommen werden.</translation>
    </message>
    <message>
        <source>Service tier of the instance.</source>
        <translation>Dienststufe der Instanz.</translation>
    </message>
    <message>
        <source>Full name of the volume pool to create volumes in.</source>
        <translation>Vollständiger Name des Volume-Pools, in dem Volumes erstellt werden.</translation>
    </message>
    <message>
        <source>Octal mode for the directory, or 0 to leave it alone.</source>
        <translation>Oktaler Modus für das Verzeichnis, oder 0, um ihn nicht zu ändern.</translation>
    </message>
    <message>
        <source>What happens to the directory when its volume is deleted.</source>
        <translation>Was mit dem Verzeichnis geschieht, wenn sein Volume gelöscht wird.</translation>
    </message>
    <message>
        <source>Host name or address of the NFS server.</source>
        <translation>Hostname oder Adresse des NFS-Servers.</translation>
    </message>
    <message>
        <source>Exported path that holds the volumes&apos; directories.</source>
        <translation>Exportierter Pfad, der die Verzeichnisse der Volumes enthält.</translation>
    </message>
    <message>
        <source>Directory of a volume, which may use variables such as ${pvc.metadata.name}.</source>
        <translation>Verzeichnis eines Volumes; Variablen wie ${pvc.metadata.name} sind erlaubt.</translation>
    </message>
    <message>
        <source>How machines may share a Hyperdisk.</source>
        <translation>Wie sich Maschinen eine Hyperdisk teilen dürfen.</translation>
    </message>
    <message>
        <source>Whether a regional disk is attached by force on failover.</source>
        <translation>Ob ein regionaler Datenträger beim Failover zwangsweise angehängt wird.</translation>
    </message>
    <message>
        <source>Whether writes reach the disk at once or later from the cache.</source>
        <translation>Ob Geschriebenes den Datenträger sofort oder später aus dem Cache erreicht.</translation>
    </message>
    <message>
        <source>Size of the local SSD cache, such as 100Gi.</source>
        <translation>Größe des lokalen SSD-Caches, etwa 100Gi.</translation>
    </message>
    <message>
        <source>Full name of the Cloud KMS key that encrypts the disk.</source>
        <translation>Vollständiger Name des Cloud-KMS-Schlüssels, der den Datenträger verschlüsselt.</translation>
    </message>
    <message>
        <source>Which dynamic type wins on a node that takes both.</source>
        <translation>Welcher dynamische Typ auf einem Node gilt, der beide unterstützt.</translation>
    </message>
    <message>
        <source>Creates a confidential disk, which needs a KMS key.</source>
        <translation>Erstellt einen vertraulichen Datenträger, der einen KMS-Schlüssel braucht.</translation>
    </message>
    <message>
        <source>Backs the volume with one disk in each zone.</source>
        <translation>Hinterlegt das Volume mit einem Datenträger in jeder Zone.</translation>
    </message>
    <message>
        <source>Hyperdisk type to use when type is dynamic.</source>
        <translation>Hyperdisk-Typ, wenn type auf dynamic steht.</translation>
    </message>
    <message>
        <source>Disk labels as comma-separated key=value pairs.</source>
        <translation>Labels des Datenträgers als kommagetrennte Paare key=value.</translation>
    </message>
    <message>
        <source>Persistent Disk type to use when type is dynamic.</source>
        <translation>Persistent-Disk-Typ, wenn type auf dynamic steht.</translation>
    </message>
    <message>
        <source>IOPS of a new disk, for types that let you set them.</source>
        <translation>IOPS eines neuen Datenträgers, bei Typen, die das zulassen.</translation>
    </message>
    <message>
        <source>Throughput of a new Hyperdisk per second, such as 250Mi.</source>
        <translation>Durchsatz einer neuen Hyperdisk pro Sekunde, etwa 250Mi.</translation>
    </message>
    <message>
        <source>Whether the disk lives in one zone or is mirrored across two.</source>
        <translation>Ob der Datenträger in einer Zone liegt oder über zwei gespiegelt wird.</translation>
    </message>
    <message>
        <source>Comma-separated full names of the storage pools to use.</source>
        <translation>Kommagetrennte vollständige Namen der zu verwendenden Speicherpools.</translation>
    </message>
    <message>
        <source>Disk type, or dynamic to choose one that suits the node.</source>
        <translation>Typ des Datenträgers, oder dynamic für einen, der zum Node passt.</translation>
    </message>
    <message>
        <source>Keeps pods on nodes that can attach this disk type.</source>
        <translation>Hält Pods auf Nodes, die diesen Datenträgertyp anhängen können.</translation>
    </message>
    <message>
        <source>Name of baseBps in older drivers.</source>
        <translation>Name von baseBps in älteren Treibern.</translation>
    </message>
    <message>
        <source>Name of baseIops in older drivers.</source>
        <translation>Name von baseIops in älteren Treibern.</translation>
    </message>
    <message>
        <source>Name of baseReadBps in older drivers.</source>
        <translation>Name von baseReadBps in älteren Treibern.</translation>
    </message>
    <message>
        <source>Name of baseReadIops in older drivers.</source>
        <translation>Name von baseReadIops in älteren Treibern.</translation>
    </message>
    <message>
        <source>Name of baseVolSizeBytes in older drivers.</source>
        <translation>Name von baseVolSizeBytes in älteren Treibern.</translation>
    </message>
    <message>
        <source>Name of baseWriteBps in older drivers.</source>
        <translation>Name von baseWriteBps in älteren Treibern.</translation>
    </message>
    <message>
        <source>Name of baseWriteIops in older drivers.</source>
        <translation>Name von baseWriteIops in älteren Treibern.</translation>
    </message>
    <message>
        <source>Name of bpsPerGiB in older drivers.</source>
        <translation>Name von bpsPerGiB in älteren Treibern.</translation>
    </message>
    <message>
        <source>Name of iopsPerGiB in older drivers.</source>
        <translation>Name von iopsPerGiB in älteren Treibern.</translation>
    </message>
    <message>
        <source>Name of readBpsPerGiB in older drivers.</source>
        <translation>Name von readBpsPerGiB in älteren Treibern.</translation>
    </message>
    <message>
        <source>Name of readIopsPerGiB in older drivers.</source>
        <translation>Name von readIopsPerGiB in älteren Treibern.</translation>
    </message>
    <message>
        <source>Name of writeBpsPerGiB in older drivers.</source>
        <translation>Name von writeBpsPerGiB in älteren Treibern.</translation>
    </message>
    <message>
        <source>Name of writeIopsPerGiB in older drivers.</source>
        <translation>Name von writeIopsPerGiB in älteren Treibern.</translation>
    </message>
    <message>
        <source>Starting limit on bytes per second.</source>
        <translation>Basislimit für Bytes pro Sekunde.</translation>
    </message>
    <message>
        <source>Starting limit on IOPS.</source>
        <translation>Basislimit für IOPS.</translation>
    </message>
    <message>
        <source>Starting limit on bytes read per second.</source>
        <translation>Basislimit für gelesene Bytes pro Sekunde.</translation>
    </message>
    <message>
        <source>Starting limit on read IOPS.</source>
        <translation>Basislimit für Lese-IOPS.</translation>
    </message>
    <message>
        <source>Size in bytes above which the per-GiB limits are added.</source>
        <translation>Größe in Bytes, oberhalb der die Limits pro GiB hinzukommen.</translation>
    </message>
    <message>
        <source>Starting limit on bytes written per second.</source>
        <translation>Basislimit für geschriebene Bytes pro Sekunde.</translation>
    </message>
    <message>
        <source>Starting limit on write IOPS.</source>
        <translation>Basislimit für Schreib-IOPS.</translation>
    </message>
    <message>
        <source>Extra bytes per second for each GiB above the base size.</source>
        <translation>Zusätzliche Bytes pro Sekunde je GiB über der Basisgröße.</translation>
    </message>
    <message>
        <source>Directory for rbd-nbd logs.</source>
        <translation>Verzeichnis für die Logs von rbd-nbd.</translation>
    </message>
    <message>
        <source>What happens to a volume&apos;s log when it is unmapped.</source>
        <translation>Was beim Unmapping mit dem Log eines Volumes geschieht.</translation>
    </message>
    <message>
        <source>Separate pool for image data, usually erasure-coded.</source>
        <translation>Eigener Pool für Image-Daten, meist mit Erasure Coding.</translation>
    </message>
    <message>
        <source>Cipher for block encryption.</source>
        <translation>Chiffre für die Blockverschlüsselung.</translation>
    </message>
    <message>
        <source>Key size in bits for block encryption.</source>
        <translation>Schlüssellänge in Bits für die Blockverschlüsselung.</translation>
    </message>
    <message>
        <source>Sector size in bytes for block encryption.</source>
        <translation>Sektorgröße in Bytes für die Blockverschlüsselung.</translation>
    </message>
    <message>
        <source>Whether the device or its files are encrypted.</source>
        <translation>Ob das Gerät oder seine Dateien verschlüsselt werden.</translation>
    </message>
    <message>
        <source>Comma-separated image features.</source>
        <translation>Kommagetrennte Image-Features.</translation>
    </message>
    <message>
        <source>Found in Rook classes; images always have format 2.</source>
        <translation>Kommt in Rook-Klassen vor; Images haben immer Format 2.</translation>
    </message>
    <message>
        <source>Integrity check for block encryption, which rules out resizing.</source>
        <translation>Integritätsprüfung für die Blockverschlüsselung; schließt Größenänderungen aus.</translation>
    </message>
    <message>
        <source>Extra IOPS for each GiB above the base size.</source>
        <translation>Zusätzliche IOPS je GiB über der Basisgröße.</translation>
    </message>
    <message>
        <source>Options for mapping the image, such as krbd:queue_depth=1024.</source>
        <translation>Optionen für das Mapping des Images, etwa krbd:queue_depth=1024.</translation>
    </message>
    <message>
        <source>Highest limit on bytes per second.</source>
        <translation>Höchstlimit für Bytes pro Sekunde.</translation>
    </message>
    <message>
        <source>Highest limit on IOPS.</source>
        <translation>Höchstlimit für IOPS.</translation>
    </message>
    <message>
        <source>Highest limit on bytes read per second.</source>
        <translation>Höchstlimit für gelesene Bytes pro Sekunde.</translation>
    </message>
    <message>
        <source>Highest limit on read IOPS.</source>
        <translation>Höchstlimit für Lese-IOPS.</translation>
    </message>
    <message>
        <source>Highest limit on bytes written per second.</source>
        <translation>Höchstlimit für geschriebene Bytes pro Sekunde.</translation>
    </message>
    <message>
        <source>Highest limit on write IOPS.</source>
        <translation>Höchstlimit für Schreib-IOPS.</translation>
    </message>
    <message>
        <source>Options for mkfs that replace the driver&apos;s own.</source>
        <translation>Optionen für mkfs, die die des Treibers ersetzen.</translation>
    </message>
    <message>
        <source>Whether the kernel or rbd-nbd maps the image.</source>
        <translation>Ob der Kernel oder rbd-nbd das Image mappt.</translation>
    </message>
    <message>
        <source>Object size in bytes.</source>
        <translation>Objektgröße in Bytes.</translation>
    </message>
    <message>
        <source>Pool for the images, needed unless topologyConstrainedPools is set.</source>
        <translation>Pool für die Images; nötig, sofern topologyConstrainedPools nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>RADOS namespace, normally set in the driver&apos;s configuration instead.</source>
        <translation>RADOS-Namespace; wird normalerweise in der Konfiguration des Treibers gesetzt.</translation>
    </message>
    <message>
        <source>Extra bytes read per second for each GiB above the base size.</source>
        <translation>Zusätzlich gelesene Bytes pro Sekunde je GiB über der Basisgröße.</translation>
    </message>
    <message>
        <source>Extra read IOPS for each GiB above the base size.</source>
        <translation>Zusätzliche Lese-IOPS je GiB über der Basisgröße.</translation>
    </message>
    <message>
        <source>Number of objects that stripes are spread over.</source>
        <translation>Anzahl der Objekte, über die Stripes verteilt werden.</translation>
    </message>
    <message>
        <source>Stripe size in bytes.</source>
        <translation>Stripe-Größe in Bytes.</translation>
    </message>
    <message>
        <source>Pools and the topology that each serves, as a JSON list.</source>
        <translation>Pools und die Topologie, die sie jeweils bedienen, als JSON-Liste.</translation>
    </message>
    <message>
        <source>Falls back to rbd-nbd when the kernel lacks an image feature.</source>
        <translation>Weicht auf rbd-nbd aus, wenn dem Kernel ein Image-Feature fehlt.</translation>
    </message>
    <message>
        <source>Options for unmapping the image, such as krbd:force.</source>
        <translation>Optionen für das Unmapping des Images, etwa krbd:force.</translation>
    </message>
    <message>
        <source>Prefix of image names.</source>
        <translation>Präfix der Image-Namen.</translation>
    </message>
    <message>
        <source>Extra bytes written per second for each GiB above the base size.</source>
        <translation>Zusätzlich geschriebene Bytes pro Sekunde je GiB über der Basisgröße.</translation>
    </message>
    <message>
        <source>Extra write IOPS for each GiB above the base size.</source>
        <translation>Zusätzliche Schreib-IOPS je GiB über der Basisgröße.</translation>
    </message>
    <message>
        <source>Storage from a claim in the pod&apos;s namespace.</source>
        <translation>Speicher aus einem Claim im Namespace des Pods.</translation>
    </message>
    <message>
        <source>A ConfigMap&apos;s keys as files.</source>
        <translation>Die Schlüssel einer ConfigMap als Dateien.</translation>
    </message>
    <message>
        <source>A Secret&apos;s keys as files.</source>
        <translation>Die Schlüssel eines Secrets als Dateien.</translation>
    </message>
    <message>
        <source>Scratch space that ends with the pod.</source>
        <translation>Temporärer Speicher, der mit dem Pod endet.</translation>
    </message>
    <message>
        <source>A volume served by a CSI driver.</source>
        <translation>Ein Volume, das ein CSI-Treiber bereitstellt.</translation>
    </message>
    <message>
        <source>An export of an NFS server.</source>
        <translation>Ein Export eines NFS-Servers.</translation>
    </message>
    <message>
        <source>A path on whichever node runs the pod.</source>
        <translation>Ein Pfad auf dem Node, auf dem der Pod gerade läuft.</translation>
    </message>
    <message>
        <source>A disk or directory on one node.</source>
        <translation>Ein Datenträger oder Verzeichnis auf einem bestimmten Node.</translation>
    </message>
    <message>
        <source>Secrets, ConfigMaps and tokens in one directory.</source>
        <translation>Secrets, ConfigMaps und Tokens in einem Verzeichnis.</translation>
    </message>
    <message>
        <source>The pod&apos;s own fields as files.</source>
        <translation>Die eigenen Felder des Pods als Dateien.</translation>
    </message>
    <message>
        <source>A claim that comes and goes with the pod.</source>
        <translation>Ein Claim, der mit dem Pod entsteht und verschwindet.</translation>
    </message>
    <message>
        <source>A container image&apos;s files, read-only.</source>
        <translation>Die Dateien eines Container-Images, schreibgeschützt.</translation>
    </message>
    <message>
        <source>A LUN on an iSCSI target.</source>
        <translation>Eine LUN auf einem iSCSI-Target.</translation>
    </message>
    <message>
        <source>A LUN on a Fibre Channel network.</source>
        <translation>Eine LUN in einem Fibre-Channel-Netzwerk.</translation>
    </message>
    <message>
        <source>An Elastic Block Store volume.</source>
        <translation>Ein Elastic-Block-Store-Volume.</translation>
    </message>
    <message>
        <source>A Compute Engine disk.</source>
        <translation>Ein Compute-Engine-Datenträger.</translation>
    </message>
    <message>
        <source>An Azure data disk.</source>
        <translation>Ein Azure-Datenträger für Daten.</translation>
    </message>
    <message>
        <source>An Azure Files share.</source>
        <translation>Eine Azure-Files-Freigabe.</translation>
    </message>
    <message>
        <source>A VMDK on a vSphere datastore.</source>
        <translation>Eine VMDK in einem vSphere-Datastore.</translation>
    </message>
    <message>
        <source>An OpenStack block volume.</source>
        <translation>Ein OpenStack-Block-Volume.</translation>
    </message>
    <message>
        <source>A volume in a Portworx cluster.</source>
        <translation>Ein Volume in einem Portworx-Cluster.</translation>
    </message>
    <message>
        <source>A Ceph block image.</source>
        <translation>Ein Ceph-Block-Image.</translation>
    </message>
    <message>
        <source>A path in a Ceph file system.</source>
        <translation>Ein Pfad in einem Ceph-Dateisystem.</translation>
    </message>
    <message>
        <source>A volume mounted by a program on the node.</source>
        <translation>Ein Volume, das ein Programm auf dem Node mountet.</translation>
    </message>
    <message>
        <source>A volume in a Gluster cluster.</source>
        <translation>Ein Volume in einem Gluster-Cluster.</translation>
    </message>
    <message>
        <source>A fresh clone of a repository.</source>
        <translation>Ein frischer Klon eines Repositorys.</translation>
    </message>
    <message>
        <source>A volume in a Quobyte cluster.</source>
        <translation>Ein Volume in einem Quobyte-Cluster.</translation>
    </message>
    <message>
        <source>A volume in a StorageOS cluster.</source>
        <translation>Ein Volume in einem StorageOS-Cluster.</translation>
    </message>
    <message>
        <source>A Dell ScaleIO block volume.</source>
        <translation>Ein Block-Volume von Dell ScaleIO.</translation>
    </message>
    <message>
        <source>A Flocker dataset.</source>
        <translation>Ein Flocker-Dataset.</translation>
    </message>
    <message>
        <source>A Photon Controller disk.</source>
        <translation>Ein Photon-Controller-Datenträger.</translation>
    </message>
    <message>
        <source>CSI drivers</source>
        <translation>CSI-Treiber</translation>
    </message>
    <message>
        <source>CSI nodes</source>
        <translation>CSI-Nodes</translation>
    </message>
    <message>
        <source>CSI capacities</source>
        <translation>CSI-Kapazitäten</translation>
    </message>
</context>
<context>
    <name>stowage::Account</name>
    <message>
        <source>Memory, until you quit</source>
        <translation>Arbeitsspeicher, bis zum Beenden</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>Schlüsselbund</translation>
    </message>
    <message>
        <source>Named by an environment variable</source>
        <translation>Per Umgebungsvariable angegeben</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Type the project&apos;s ID, such as acme-shop, and not its name.</source>
        <translation>Geben Sie die ID des Projekts ein, etwa acme-shop, nicht seinen Namen.</translation>
    </message>
    <message>
        <source>GKE cannot reach %1, so this list may be incomplete or out of date.</source>
        <translation>GKE erreicht %1 nicht, daher kann diese Liste unvollständig oder veraltet sein.</translation>
    </message>
    <message>
        <source>Google&apos;s discovery document does not describe a cluster.</source>
        <translation>Das Discovery-Dokument von Google beschreibt keinen Cluster.</translation>
    </message>
</context>
<context>
    <name>stowage::Accounts</name>
    <message>
        <source>it must name the key file of a stand-in on this computer</source>
        <translation>sie muss die Schlüsseldatei einer Simulation auf diesem Computer nennen</translation>
    </message>
    <message>
        <source>There is no Google account “%1”.</source>
        <translation>Es gibt kein Google-Konto „%1“.</translation>
    </message>
    <message>
        <source>There are several Google accounts. Open one in the window, or name one with --account.</source>
        <translation>Es gibt mehrere Google-Konten. Öffnen Sie eines im Fenster oder nennen Sie eines mit --account.</translation>
    </message>
    <message>
        <source>There is no Google account. Add one in the window or with “stowage-cli credentials import KEY_FILE”, or set GOOGLE_APPLICATION_CREDENTIALS.</source>
        <translation>Es gibt kein Google-Konto. Fügen Sie eines im Fenster oder mit „stowage-cli credentials import KEY_FILE“ hinzu, oder setzen Sie GOOGLE_APPLICATION_CREDENTIALS.</translation>
    </message>
    <message>
        <source>GKE clusters and Kubernetes objects go to different servers. Apply them separately.</source>
        <translation>GKE-Cluster und Kubernetes-Objekte gehen an verschiedene Server. Wenden Sie sie getrennt an.</translation>
    </message>
    <message>
        <source>The tasks sign in differently. Apply them separately, or name one account with --account.</source>
        <translation>Die Tasks melden sich unterschiedlich an. Wenden Sie sie getrennt an oder nennen Sie ein Konto mit --account.</translation>
    </message>
    <message>
        <source>That plan ran on %1, and no account for it is available.</source>
        <translation>Dieser Plan lief auf %1, und dafür ist kein Konto verfügbar.</translation>
    </message>
</context>
<context>
    <name>stowage::ActionDialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Keep in memory until I &amp;quit</source>
        <translation>B&amp;is zum Beenden im Arbeitsspeicher halten</translation>
    </message>
    <message>
        <source>Working. The keychain may ask to be unlocked.</source>
        <translation>In Arbeit. Der Schlüsselbund muss eventuell entsperrt werden.</translation>
    </message>
</context>
<context>
    <name>stowage::CheckDialog</name>
    <message>
        <source>Check of %1</source>
        <translation>Test von %1</translation>
    </message>
    <message>
        <source>The connection works</source>
        <translation>Die Verbindung funktioniert</translation>
    </message>
    <message>
        <source>The connection does not work</source>
        <translation>Die Verbindung funktioniert nicht</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Nicht erreicht</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird getestet…</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>stowage::ChoiceList</name>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
</context>
<context>
    <name>stowage::ClaimNote</name>
    <message>
        <source>Give a size and an access mode to see which volume this claim would get.</source>
        <translation>Geben Sie Größe und Zugriffsmodus an, um zu sehen, welches Volume dieser Claim bekäme.</translation>
    </message>
    <message>
        <source>Looking at the volumes and classes…</source>
        <translation>Volumes und Klassen werden gelesen…</translation>
    </message>
    <message>
        <source>Cannot tell which volume this claim would get: %1</source>
        <translation>Unklar, welches Volume dieser Claim bekäme: %1</translation>
    </message>
</context>
<context>
    <name>stowage::CloudPage</name>
    <message>
        <source>Read-only</source>
        <translation>Nur lesen</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>&amp;Add an account…</source>
        <translation>&amp;Konto hinzufügen…</translation>
    </message>
    <message>
        <source>Open a &amp;project…</source>
        <translation>&amp;Projekt öffnen…</translation>
    </message>
    <message>
        <source>Apply a definition…</source>
        <translation>Definition anwenden…</translation>
    </message>
    <message>
        <source>&amp;New cluster…</source>
        <translation>&amp;Neuer Cluster…</translation>
    </message>
    <message>
        <source>Add to &amp;kubeconfig…</source>
        <translation>In kube&amp;config eintragen…</translation>
    </message>
    <message>
        <source>Co&amp;nnect</source>
        <translation>Ve&amp;rbinden</translation>
    </message>
    <message>
        <source>Re&amp;size pool…</source>
        <translation>Pool &amp;skalieren…</translation>
    </message>
    <message>
        <source>Change &amp;pool…</source>
        <translation>Poo&amp;l ändern…</translation>
    </message>
    <message>
        <source>&amp;Add pool…</source>
        <translation>Pool hin&amp;zufügen…</translation>
    </message>
    <message>
        <source>Delete pool…</source>
        <translation>Pool löschen…</translation>
    </message>
    <message>
        <source>&amp;Upgrade…</source>
        <translation>&amp;Upgrade…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Delete cluster…</source>
        <translation>Cluster löschen…</translation>
    </message>
    <message>
        <source>Google Cloud</source>
        <translation>Google Cloud</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>The projects cannot be listed.</source>
        <translation>Die Projekte lassen sich nicht auflisten.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Asking Google…</source>
        <translation>Anfrage an Google…</translation>
    </message>
    <message>
        <source>No Google account yet</source>
        <translation>Noch kein Google-Konto</translation>
    </message>
    <message>
        <source>Add one to create and manage GKE clusters.</source>
        <translation>Fügen Sie eines hinzu, um GKE-Cluster zu erstellen und zu verwalten.</translation>
    </message>
    <message>
        <source>No projects listed</source>
        <translation>Keine Projekte aufgelistet</translation>
    </message>
    <message>
        <source>You can open one by its ID.</source>
        <translation>Sie können eines über seine ID öffnen.</translation>
    </message>
    <message>
        <source>The clusters are not all known</source>
        <translation>Nicht alle Cluster sind bekannt</translation>
    </message>
    <message>
        <source>No clusters in this project</source>
        <translation>Keine Cluster in diesem Projekt</translation>
    </message>
    <message>
        <source>This cluster no longer exists</source>
        <translation>Dieser Cluster existiert nicht mehr</translation>
    </message>
    <message>
        <source>Autopilot manages the nodes</source>
        <translation>Autopilot verwaltet die Nodes</translation>
    </message>
    <message>
        <source>No node pools</source>
        <translation>Keine Node-Pools</translation>
    </message>
    <message>
        <source>Cannot connect.</source>
        <translation>Verbinden nicht möglich.</translation>
    </message>
    <message>
        <source>Unattached &amp;disks…</source>
        <translation>Freie &amp;Datenträger…</translation>
    </message>
    <message>
        <source>Disks of its volumes may have stayed, and are then still billed.</source>
        <translation>Datenträger seiner Volumes können geblieben sein und werden dann weiter berechnet.</translation>
    </message>
</context>
<context>
    <name>stowage::ClusterPicture</name>
    <message>
        <source>Picture of the cluster</source>
        <translation>Bild des Clusters</translation>
    </message>
    <message>
        <source>One control plane in %1</source>
        <translation>Eine Control Plane in %1</translation>
    </message>
    <message>
        <source>Replicated control plane in %1</source>
        <translation>Replizierte Control Plane in %1</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>Zone %1</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Node</numerusform>
            <numerusform>%n Nodes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 GB of disk, %2 GB of it local SSD</source>
        <translation>%1 GB Datenträger, davon %2 GB lokale SSD</translation>
    </message>
    <message>
        <source>%1 GB of disk</source>
        <translation>%1 GB Datenträger</translation>
    </message>
    <message>
        <source>%1 vCPUs, %2 GB of memory</source>
        <translation>%1 vCPUs, %2 GB RAM</translation>
    </message>
    <message>
        <source>Autopilot adds nodes as pods need them.</source>
        <translation>Autopilot fügt Nodes hinzu, wenn Pods sie brauchen.</translation>
    </message>
</context>
<context>
    <name>stowage::ClusterWizard</name>
    <message>
        <source>Change cluster %1</source>
        <translation>Cluster %1 ändern</translation>
    </message>
    <message>
        <source>New cluster in %1</source>
        <translation>Neuer Cluster in %1</translation>
    </message>
    <message>
        <source>Parts of the cluster</source>
        <translation>Teile des Clusters</translation>
    </message>
    <message>
        <source>Node pools</source>
        <translation>Node-Pools</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Alle Einstellungen</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>als %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>&amp;Prüfen…</translation>
    </message>
    <message>
        <source>&amp;Add a pool</source>
        <translation>Pool &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Node pool</source>
        <translation>Node-Pool</translation>
    </message>
    <message>
        <source>Re&amp;move this pool</source>
        <translation>Diesen Pool &amp;entfernen</translation>
    </message>
    <message>
        <source>Two pools have the same name.</source>
        <translation>Zwei Pools haben denselben Namen.</translation>
    </message>
    <message>
        <source>Some choices cannot be listed, but you can type them.</source>
        <translation>Manche Werte lassen sich nicht auflisten, aber Sie können sie eingeben.</translation>
    </message>
    <message>
        <source>Fetching Google&apos;s description of the API…</source>
        <translation>Googles Beschreibung der API wird geladen…</translation>
    </message>
    <message>
        <source>All settings needs a real Google account</source>
        <translation>„Alle Einstellungen“ braucht ein echtes Google-Konto</translation>
    </message>
    <message>
        <source>This page is built from Google&apos;s description of its API, which only Google serves. The simulated project has no copy of it. The other pages work without it.</source>
        <translation>Diese Seite entsteht aus Googles Beschreibung seiner API, die nur Google liefert. Das simulierte Projekt hat keine Kopie davon. Die anderen Seiten funktionieren ohne sie.</translation>
    </message>
    <message>
        <source>Google&apos;s description of the API is not available</source>
        <translation>Googles Beschreibung der API ist nicht verfügbar</translation>
    </message>
    <message>
        <source>The other pages work without it.</source>
        <translation>Die anderen Seiten funktionieren ohne sie.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>stowage::Commands</name>
    <message>
        <source>%1 (not permitted)</source>
        <translation>%1 (nicht erlaubt)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Apply files…</source>
        <translation>Dateien &amp;anwenden…</translation>
    </message>
    <message>
        <source>Apply a f&amp;older…</source>
        <translation>&amp;Ordner anwenden…</translation>
    </message>
    <message>
        <source>Apply the &amp;clipboard…</source>
        <translation>&amp;Zwischenablage anwenden…</translation>
    </message>
    <message>
        <source>Add a co&amp;nnection…</source>
        <translation>&amp;Verbindung hinzufügen…</translation>
    </message>
    <message>
        <source>Add a &amp;Google account…</source>
        <translation>&amp;Google-Konto hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Kubeconfig files…</source>
        <translation>&amp;Kubeconfig-Dateien…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>&amp;Objekt</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Actions</source>
        <translation>&amp;Aktionen</translation>
    </message>
    <message>
        <source>C&amp;lone</source>
        <translation>K&amp;lonen</translation>
    </message>
    <message>
        <source>&amp;Review changes…</source>
        <translation>Änderungen &amp;prüfen…</translation>
    </message>
    <message>
        <source>Close the &amp;inspector</source>
        <translation>&amp;Inspektor schließen</translation>
    </message>
    <message>
        <source>&amp;Copy names</source>
        <translation>Namen &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Delete from the cluster…</source>
        <translation>Aus dem &amp;Cluster löschen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>F&amp;ilter</source>
        <translation>&amp;Filter</translation>
    </message>
    <message>
        <source>&amp;Namespace</source>
        <translation>&amp;Namespace</translation>
    </message>
    <message>
        <source>&amp;Credentials</source>
        <translation>Zu&amp;gangsdaten</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>Ver&amp;lauf</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>&amp;Aktualisieren</translation>
    </message>
    <message>
        <source>&amp;Go to anything…</source>
        <translation>Gehe z&amp;u…</translation>
    </message>
    <message>
        <source>Fa&amp;vourite</source>
        <translation>Fav&amp;orit</translation>
    </message>
    <message>
        <source>Not remembered.</source>
        <translation>Nicht gespeichert.</translation>
    </message>
    <message>
        <source>Into or out of the &amp;lower panel</source>
        <translation>In den unteren &amp;Bereich oder zurück</translation>
    </message>
    <message>
        <source>Close its &amp;tab</source>
        <translation>&amp;Tab darin schließen</translation>
    </message>
    <message>
        <source>Go to %1: %2</source>
        <translation>Gehe zu %1: %2</translation>
    </message>
</context>
<context>
    <name>stowage::Connection</name>
    <message>
        <source>Context %1</source>
        <translation>Kontext %1</translation>
    </message>
    <message>
        <source>This connection is read-only.</source>
        <translation>Diese Verbindung ist schreibgeschützt.</translation>
    </message>
</context>
<context>
    <name>stowage::ConnectionCheck</name>
    <message>
        <source>The proxy refuses us. Check the user name and password in its address.</source>
        <translation>Der Proxy weist die Verbindung ab. Prüfen Sie Benutzername und Passwort in seiner Adresse.</translation>
    </message>
    <message>
        <source>There is no answer. A firewall may be in the way, or the cluster may need a VPN.</source>
        <translation>Keine Antwort. Vielleicht blockiert eine Firewall, oder der Cluster braucht ein VPN.</translation>
    </message>
    <message>
        <source>%1. Check that the proxy runs and may reach the server.</source>
        <translation>%1. Prüfen Sie, ob der Proxy läuft und den Server erreichen darf.</translation>
    </message>
    <message>
        <source>%1. Check the port, that the cluster runs, and any VPN or tunnel.</source>
        <translation>%1. Prüfen Sie den Port, ob der Cluster läuft, und ggf. VPN oder Tunnel.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>DNS</source>
        <translation>DNS</translation>
    </message>
    <message>
        <source>TCP</source>
        <translation>TCP</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Authentication</source>
        <translation>Authentifizierung</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Berechtigungen</translation>
    </message>
    <message>
        <source>%1, through the proxy %2:%3</source>
        <translation>%1, über den Proxy %2:%3</translation>
    </message>
    <message>
        <source>The proxy looks up the server&apos;s name.</source>
        <translation>Der Proxy löst den Namen des Servers auf.</translation>
    </message>
    <message>
        <source>%1 needs no look-up.</source>
        <translation>%1 muss nicht aufgelöst werden.</translation>
    </message>
    <message>
        <source>The name %1 is not known here. Check its spelling, your network and any VPN.</source>
        <translation>Der Name %1 ist hier unbekannt. Prüfen Sie die Schreibweise, Ihr Netzwerk und ggf. das VPN.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 ist %2.</translation>
    </message>
    <message>
        <source>Port %1 answers.</source>
        <translation>Port %1 antwortet.</translation>
    </message>
    <message>
        <source>The address does not start with https://. Nothing is encrypted, and no credential is sent.</source>
        <translation>Die Adresse beginnt nicht mit https://. Nichts wird verschlüsselt, und es werden keine Zugangsdaten gesendet.</translation>
    </message>
    <message>
        <source>Verification is off. Anyone on the way can pose as this server.</source>
        <translation>Die Zertifikatsprüfung ist aus. Jeder auf dem Weg kann sich als dieser Server ausgeben.</translation>
    </message>
    <message>
        <source>The handshake did not finish. Does this port speak TLS? %1</source>
        <translation>Der Handshake wurde nicht abgeschlossen. Spricht dieser Port TLS? %1</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is trusted, and valid until %1.</source>
        <translation>Das Serverzertifikat ist vertrauenswürdig und gültig bis %1.</translation>
    </message>
    <message>
        <source>The server knows you as %1.</source>
        <translation>Der Server kennt Sie als %1.</translation>
    </message>
    <message>
        <source>The server seems to expect TLS. Start its address with https://.</source>
        <translation>Der Server scheint TLS zu erwarten. Beginnen Sie seine Adresse mit https://.</translation>
    </message>
    <message>
        <source>There is no Kubernetes API here. Check the path in the server&apos;s address.</source>
        <translation>Hier gibt es keine Kubernetes-API. Prüfen Sie den Pfad in der Serveradresse.</translation>
    </message>
    <message>
        <source>The server got no credential, and takes you for anonymous. Give this context&apos;s user one.</source>
        <translation>Der Server hat keine Zugangsdaten erhalten und hält Sie für anonym. Geben Sie dem Benutzer dieses Kontexts welche.</translation>
    </message>
    <message>
        <source>Your client certificate expired on %1. Get a new one.</source>
        <translation>Ihr Client-Zertifikat ist am %1 abgelaufen. Besorgen Sie ein neues.</translation>
    </message>
    <message>
        <source>Your token expired on %1. Get a new one.</source>
        <translation>Ihr Token ist am %1 abgelaufen. Besorgen Sie ein neues.</translation>
    </message>
    <message>
        <source>The server does not accept this password. Kubernetes itself has taken none since 1.19.</source>
        <translation>Der Server akzeptiert dieses Passwort nicht. Kubernetes selbst nimmt seit 1.19 keine mehr an.</translation>
    </message>
    <message>
        <source>The server does not accept this credential. It may be revoked, or meant for another cluster.</source>
        <translation>Der Server akzeptiert diese Zugangsdaten nicht. Vielleicht wurden sie widerrufen oder gehören zu einem anderen Cluster.</translation>
    </message>
    <message>
        <source>You may not list pods in namespace %1. Choose another namespace, or ask for a role.</source>
        <translation>Sie dürfen im Namespace %1 keine Pods auflisten. Wählen Sie einen anderen Namespace oder bitten Sie um eine Rolle.</translation>
    </message>
    <message>
        <source>You may list pods in namespace %1. You may not list namespaces, so type the names of others.</source>
        <translation>Sie dürfen Pods im Namespace %1 auflisten. Namespaces dürfen Sie nicht auflisten; geben Sie daher die Namen anderer ein.</translation>
    </message>
    <message>
        <source>You may list namespaces, and pods in namespace %1.</source>
        <translation>Sie dürfen Namespaces auflisten, und Pods im Namespace %1.</translation>
    </message>
</context>
<context>
    <name>stowage::ConnectionForm</name>
    <message>
        <source>How to describe the connection</source>
        <translation>Wie die Verbindung beschrieben wird</translation>
    </message>
    <message>
        <source>Paste a kubeconfig, and tick at least one of its contexts.</source>
        <translation>Fügen Sie eine kubeconfig ein und wählen Sie mindestens einen ihrer Kontexte.</translation>
    </message>
    <message>
        <source>Enter the server&apos;s address.</source>
        <translation>Geben Sie die Adresse des Servers ein.</translation>
    </message>
    <message>
        <source>The address must start with https://. Credentials are never sent unencrypted.</source>
        <translation>Die Adresse muss mit https:// beginnen. Zugangsdaten werden nie unverschlüsselt gesendet.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>This defines no context.</source>
        <translation>Hier ist kein Kontext definiert.</translation>
    </message>
</context>
<context>
    <name>stowage::ConnectionMenu</name>
    <message>
        <source>&amp;Connection</source>
        <translation>&amp;Verbindung</translation>
    </message>
    <message>
        <source>No connection is open</source>
        <translation>Keine Verbindung geöffnet</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>&amp;Verbinden</translation>
    </message>
    <message>
        <source>Re&amp;connect</source>
        <translation>&amp;Neu verbinden</translation>
    </message>
    <message>
        <source>&amp;Disconnect</source>
        <translation>&amp;Trennen</translation>
    </message>
    <message>
        <source>C&amp;heck…</source>
        <translation>Te&amp;sten…</translation>
    </message>
    <message>
        <source>Remo&amp;ve from Stowage…</source>
        <translation>Aus Stowage &amp;entfernen…</translation>
    </message>
    <message>
        <source>&amp;Read-only</source>
        <translation>Nur &amp;lesen</translation>
    </message>
    <message>
        <source>&amp;Mark with a colour</source>
        <translation>&amp;Farbig markieren</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Red, for production</source>
        <translation>Rot, für Produktion</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Only until you quit.</source>
        <translation>Nur bis zum Beenden.</translation>
    </message>
</context>
<context>
    <name>stowage::CredentialForm</name>
    <message>
        <source>Enter the credential to sign in with.</source>
        <translation>Geben Sie die Zugangsdaten für die Anmeldung ein.</translation>
    </message>
</context>
<context>
    <name>stowage::CredentialsPage</name>
    <message>
        <source>Credentials</source>
        <translation>Zugangsdaten</translation>
    </message>
    <message>
        <source>&amp;Add a connection…</source>
        <translation>Verbindung hin&amp;zufügen…</translation>
    </message>
    <message>
        <source>No credentials yet</source>
        <translation>Noch keine Zugangsdaten</translation>
    </message>
    <message>
        <source>Add a connection, and its credential goes to your system&apos;s keychain.</source>
        <translation>Fügen Sie eine Verbindung hinzu; ihre Zugangsdaten kommen in den Schlüsselbund Ihres Systems.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identität</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Läuft ab</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>&amp;Google accounts</source>
        <translation>&amp;Google-Konten</translation>
    </message>
    <message>
        <source>&amp;Test…</source>
        <translation>&amp;Testen…</translation>
    </message>
    <message>
        <source>&amp;Move to keychain…</source>
        <translation>In &amp;Schlüsselbund…</translation>
    </message>
    <message>
        <source>Move &amp;back…</source>
        <translation>Zurück&amp;legen…</translation>
    </message>
    <message>
        <source>Cop&amp;y token</source>
        <translation>Token &amp;kopieren</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Um&amp;benennen…</translation>
    </message>
    <message>
        <source>Re&amp;place…</source>
        <translation>E&amp;rsetzen…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Nicht getestet</translation>
    </message>
    <message numerus="yes">
        <source>Plain text on this disk: %n credential(s). After a move to the keychain, kubectl keeps working.</source>
        <translation>
            <numerusform>Im Klartext auf diesem Datenträger: %n Satz Zugangsdaten. Nach dem Verschieben in den Schlüsselbund funktioniert kubectl weiter.</numerusform>
            <numerusform>Im Klartext auf diesem Datenträger: %n Sätze Zugangsdaten. Nach dem Verschieben in den Schlüsselbund funktioniert kubectl weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for the keychain…</source>
        <translation>Warten auf den Schlüsselbund…</translation>
    </message>
    <message numerus="yes">
        <source>Copied. It leaves the clipboard in %n second(s).</source>
        <translation>
            <numerusform>Kopiert. Wird in %n Sekunde aus der Zwischenablage entfernt.</numerusform>
            <numerusform>Kopiert. Wird in %n Sekunden aus der Zwischenablage entfernt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::DiagnosisList</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 zeigen</translation>
    </message>
    <message numerus="yes">
        <source>And %n more. Filter to see them.</source>
        <translation>
            <numerusform>Und %n weiterer. Filtern Sie, um ihn zu sehen.</numerusform>
            <numerusform>Und %n weitere. Filtern Sie, um sie zu sehen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::DisksDialog</name>
    <message>
        <source>Unattached disks in %1</source>
        <translation>Freie Datenträger in %1</translation>
    </message>
    <message>
        <source>No machine uses these now, and all are billed. They may still hold data that a volume needs. To use one in another cluster, give its handle to “Adopt an existing disk”.</source>
        <translation>Keine Maschine nutzt sie gerade, und alle werden berechnet. Sie können noch Daten enthalten, die ein Volume braucht. Um einen in einem anderen Cluster zu nutzen, geben Sie seine Kennung bei „Vorhandenen Datenträger übernehmen“ an.</translation>
    </message>
    <message>
        <source>Disks</source>
        <translation>Datenträger</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Datenträger</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Made for the claim</source>
        <translation>Erstellt für den Claim</translation>
    </message>
    <message>
        <source>In the cluster</source>
        <translation>Im Cluster</translation>
    </message>
    <message>
        <source>Asking Google…</source>
        <translation>Anfrage an Google…</translation>
    </message>
    <message>
        <source>&amp;Copy the handle</source>
        <translation>&amp;Kennung kopieren</translation>
    </message>
    <message>
        <source>Select a disk first.</source>
        <translation>Wählen Sie zuerst einen Datenträger.</translation>
    </message>
    <message>
        <source>Every disk is attached, or there are none.</source>
        <translation>Alle Datenträger sind angehängt, oder es gibt keine.</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
</context>
<context>
    <name>stowage::Draft</name>
    <message>
        <source>Applying this deletes the object and creates it again.</source>
        <translation>Das Anwenden löscht das Objekt und erstellt es neu.</translation>
    </message>
    <message>
        <source>is fixed at creation</source>
        <translation>steht seit dem Erstellen fest</translation>
    </message>
</context>
<context>
    <name>stowage::EventsPane</name>
    <message>
        <source>Events</source>
        <translation>Events</translation>
    </message>
    <message>
        <source>Cannot load events</source>
        <translation>Events lassen sich nicht laden</translation>
    </message>
    <message>
        <source>No recent events</source>
        <translation>Keine aktuellen Events</translation>
    </message>
</context>
<context>
    <name>stowage::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>&amp;Include secret values</source>
        <translation>&amp;Geheime Werte einschließen</translation>
    </message>
    <message>
        <source>Save to a f&amp;older…</source>
        <translation>In &amp;Ordner speichern…</translation>
    </message>
    <message>
        <source>&amp;Save to a file…</source>
        <translation>In Datei &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Exported text</source>
        <translation>Exportierter Text</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>One file for each object</source>
        <translation>Eine Datei pro Objekt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
    <message>
        <source>There is nothing to export.</source>
        <translation>Es gibt nichts zu exportieren.</translation>
    </message>
    <message>
        <source>… The preview ends here, and the export goes on.</source>
        <translation>… Die Vorschau endet hier, der Export geht weiter.</translation>
    </message>
    <message>
        <source>Cannot export.</source>
        <translation>Export nicht möglich.</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>In Datei speichern</translation>
    </message>
    <message>
        <source>export</source>
        <translation>export</translation>
    </message>
    <message>
        <source>Save one file for each object</source>
        <translation>Eine Datei pro Objekt speichern</translation>
    </message>
    <message>
        <source>%1 no longer exists.</source>
        <translation>%1 existiert nicht mehr.</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message numerus="yes">
        <source>Export %n object(s)</source>
        <translation>
            <numerusform>%n Objekt exportieren</numerusform>
            <numerusform>%n Objekte exportieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Co&amp;py as</source>
        <translation>Kopieren al&amp;s</translation>
    </message>
</context>
<context>
    <name>stowage::Feed</name>
    <message>
        <source>The server sent an event larger than %1 MiB.</source>
        <translation>Der Server hat ein Event gesendet, das größer als %1 MiB ist.</translation>
    </message>
</context>
<context>
    <name>stowage::FieldCommands</name>
    <message>
        <source>this field holds text, and the file is not UTF-8</source>
        <translation>dieses Feld enthält Text, und die Datei ist nicht UTF-8</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Neuer Schlüssel</translation>
    </message>
    <message>
        <source>Actions for this field</source>
        <translation>Aktionen für dieses Feld</translation>
    </message>
    <message>
        <source>Type a key</source>
        <translation>Schlüssel eingeben</translation>
    </message>
    <message>
        <source>Add a field to %1</source>
        <translation>Feld zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <source>This is not base64.</source>
        <translation>Das ist kein Base64.</translation>
    </message>
    <message>
        <source>%1, in base64</source>
        <translation>%1, in Base64</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>%1 laden</translation>
    </message>
</context>
<context>
    <name>stowage::FieldDelegate</name>
    <message>
        <source>fixed at creation</source>
        <translation>nach dem Erstellen fest</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fest</translation>
    </message>
</context>
<context>
    <name>stowage::FieldHelp</name>
    <message>
        <source>Fixed at creation</source>
        <translation>Nach dem Erstellen fest</translation>
    </message>
    <message>
        <source>Written by the cluster</source>
        <translation>Vom Cluster geschrieben</translation>
    </message>
    <message>
        <source>one of several</source>
        <translation>eines von mehreren</translation>
    </message>
    <message>
        <source>required</source>
        <translation>erforderlich</translation>
    </message>
    <message>
        <source>when not set: %1</source>
        <translation>wenn nicht gesetzt: %1</translation>
    </message>
    <message>
        <source>Unlock the fixed fields. Applying then deletes the object and creates it again.</source>
        <translation>Feste Felder entsperren. Das Anwenden löscht dann das Objekt und erstellt es neu.</translation>
    </message>
    <message>
        <source>Start a new object from this one</source>
        <translation>Neues Objekt auf Basis dieses Objekts beginnen</translation>
    </message>
    <message>
        <source>Actions for this field</source>
        <translation>Aktionen für dieses Feld</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
</context>
<context>
    <name>stowage::FieldModel</name>
    <message>
        <source>Choose one. Its fields then show below it.</source>
        <translation>Wählen Sie eines. Seine Felder erscheinen dann darunter.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Also changed in the cluster</source>
        <translation>Auch im Cluster geändert</translation>
    </message>
</context>
<context>
    <name>stowage::FieldView</name>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>No field matches</source>
        <translation>Kein Feld passt</translation>
    </message>
</context>
<context>
    <name>stowage::FilesTab</name>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>Herunterladen…</translation>
    </message>
    <message>
        <source>Upload…</source>
        <translation>Hochladen…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>This folder is empty</source>
        <translation>Dieser Ordner ist leer</translation>
    </message>
    <message>
        <source>You can also drop files and folders here.</source>
        <translation>Sie können Dateien und Ordner auch hierher ziehen.</translation>
    </message>
    <message>
        <source>Looking for a pod that mounts it…</source>
        <translation>Ein Pod, der ihn mountet, wird gesucht…</translation>
    </message>
    <message>
        <source>Cannot open this claim</source>
        <translation>Dieser Claim lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>This claim is a block device, which has no files</source>
        <translation>Dieser Claim ist ein Blockgerät und hat keine Dateien</translation>
    </message>
    <message>
        <source>No running pod mounts this claim.</source>
        <translation>Kein laufender Pod mountet diesen Claim.</translation>
    </message>
    <message>
        <source>The pods that use this claim mount only a part of it.</source>
        <translation>Die Pods, die diesen Claim verwenden, mounten nur einen Teil davon.</translation>
    </message>
    <message>
        <source>It takes a temporary pod</source>
        <translation>Ein temporärer Pod ist nötig</translation>
    </message>
    <message>
        <source>This connection is read-only.</source>
        <translation>Diese Verbindung ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Start a temporary pod…</source>
        <translation>Temporären Pod starten…</translation>
    </message>
    <message>
        <source>Closing the tab deletes this job and its pod. If Stowage cannot, the cluster does so within minutes.</source>
        <translation>Das Schließen des Tabs löscht diesen Job und seinen Pod. Kann Stowage das nicht, tut es der Cluster binnen Minuten.</translation>
    </message>
    <message>
        <source>Starting the temporary pod…</source>
        <translation>Der temporäre Pod wird gestartet…</translation>
    </message>
    <message>
        <source>The temporary pod did not start</source>
        <translation>Der temporäre Pod ist nicht gestartet</translation>
    </message>
    <message>
        <source>Cannot list the folder.</source>
        <translation>Der Ordner lässt sich nicht auflisten.</translation>
    </message>
    <message>
        <source>Only the first %L1 of %L2 entries are listed. Downloading the folder gets them all.</source>
        <translation>Nur die ersten %L1 von %L2 Einträgen sind aufgelistet. Das Herunterladen des Ordners holt alle.</translation>
    </message>
    <message>
        <source>link or device</source>
        <translation>Link oder Gerät</translation>
    </message>
    <message>
        <source>Through the pod %1, which mounts it read-only</source>
        <translation>Über den Pod %1, der ihn schreibgeschützt mountet</translation>
    </message>
    <message>
        <source>Through the pod %1</source>
        <translation>Über den Pod %1</translation>
    </message>
    <message>
        <source>Download to</source>
        <translation>Herunterladen nach</translation>
    </message>
    <message>
        <source>Upload to %1</source>
        <translation>Hochladen nach %1</translation>
    </message>
    <message>
        <source>Nothing can be uploaded here now.</source>
        <translation>Hierher lässt sich derzeit nichts hochladen.</translation>
    </message>
    <message>
        <source>Looking at the files…</source>
        <translation>Dateien werden gesichtet…</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>Nichts wurde kopiert.</translation>
    </message>
    <message numerus="yes">
        <source>Overwrite %n file(s)?</source>
        <translation>
            <numerusform>%n Datei überschreiben?</numerusform>
            <numerusform>%n Dateien überschreiben?</numerusform>
        </translation>
    </message>
    <message>
        <source>These are in the claim %1 on %2 already. What they hold now cannot be brought back.</source>
        <translation>Diese gibt es im Claim %1 auf %2 bereits. Ihr jetziger Inhalt lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>These are on this computer already. What they hold now cannot be brought back.</source>
        <translation>Diese gibt es auf diesem Computer bereits. Ihr jetziger Inhalt lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Über&amp;schreiben</translation>
    </message>
    <message>
        <source>&amp;Skip these</source>
        <translation>&amp;Auslassen</translation>
    </message>
    <message>
        <source>Copying: %1 of %2</source>
        <translation>Kopieren: %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n file(s).</source>
        <translation>
            <numerusform>%n Datei kopiert.</numerusform>
            <numerusform>%n Dateien kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Links and devices were left out: %1</source>
        <translation>Links und Geräte wurden ausgelassen: %1</translation>
    </message>
    <message>
        <source>The temporary pod ends by itself</source>
        <translation>Der temporäre Pod endet von selbst</translation>
    </message>
    <message>
        <source>That takes up to three minutes.</source>
        <translation>Das dauert bis zu drei Minuten.</translation>
    </message>
    <message>
        <source>Find a pod again</source>
        <translation>Erneut einen Pod suchen</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s).</source>
        <translation>
            <numerusform>%n Datei übersprungen.</numerusform>
            <numerusform>%n Dateien übersprungen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::FilteredPage</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Stale or incomplete.</source>
        <translation>Veraltet oder unvollständig.</translation>
    </message>
    <message>
        <source>Stowage keeps trying. %1</source>
        <translation>Stowage versucht es weiter. %1</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Jetzt versuchen</translation>
    </message>
    <message>
        <source>Not all is visible to you.</source>
        <translation>Nicht alles ist für Sie sichtbar.</translation>
    </message>
    <message>
        <source>You may have access to single namespaces. Type one into the namespace box above.</source>
        <translation>Vielleicht haben Sie Zugriff auf einzelne Namespaces. Geben Sie oben im Namespace-Feld einen ein.</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nichts anzuzeigen</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>Nichts passt zum Filter</translation>
    </message>
</context>
<context>
    <name>stowage::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find in the YAML</source>
        <translation>Im YAML suchen</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>many matches</source>
        <translation>viele Treffer</translation>
    </message>
</context>
<context>
    <name>stowage::FindingList</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Destroys data.</source>
        <translation>Zerstört Daten.</translation>
    </message>
    <message numerus="yes">
        <source>There is a safe way for %n of the losses below.</source>
        <translation>
            <numerusform>Für %n der folgenden Verluste gibt es einen sicheren Weg.</numerusform>
            <numerusform>Für %n der folgenden Verluste gibt es einen sicheren Weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep all the data</source>
        <translation>Alle Daten behalten</translation>
    </message>
    <message>
        <source>Warning.</source>
        <translation>Warnung.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more. Review fewer objects at a time to see them.</source>
        <translation>
            <numerusform>Und %n weiterer. Prüfen Sie weniger Objekte auf einmal, um ihn zu sehen.</numerusform>
            <numerusform>Und %n weitere. Prüfen Sie weniger Objekte auf einmal, um sie zu sehen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::ForwardsTab</name>
    <message>
        <source>Forwarded ports</source>
        <translation>Weitergeleitete Ports</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Übertragen</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>No port is forwarded</source>
        <translation>Kein Port wird weitergeleitet</translation>
    </message>
    <message>
        <source>Any program on this computer can use these addresses, and no other computer can.</source>
        <translation>Jedes Programm auf diesem Computer kann diese Adressen nutzen, andere Computer nicht.</translation>
    </message>
    <message>
        <source>Copy address</source>
        <translation>Adresse kopieren</translation>
    </message>
    <message>
        <source>Open in browser</source>
        <translation>Im Browser öffnen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation>Beliebiger freier Port</translation>
    </message>
    <message>
        <source>&amp;Port in the cluster</source>
        <translation>&amp;Port im Cluster</translation>
    </message>
    <message>
        <source>Port on this &amp;computer</source>
        <translation>Port auf diesem &amp;Computer</translation>
    </message>
    <message>
        <source>Forward a port of %1</source>
        <translation>Port von %1 weiterleiten</translation>
    </message>
    <message>
        <source>It listens on this computer&apos;s loopback only, and carries on when the pod is replaced.</source>
        <translation>Die Weiterleitung lauscht nur auf dem Loopback dieses Computers und läuft weiter, wenn der Pod ersetzt wird.</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Weiterleiten</translation>
    </message>
    <message>
        <source>The port in the cluster must be a number from 1 to %1.</source>
        <translation>Der Port im Cluster muss eine Zahl von 1 bis %1 sein.</translation>
    </message>
    <message>
        <source>Waiting for a running pod</source>
        <translation>Warten auf einen laufenden Pod</translation>
    </message>
    <message>
        <source>%1, port %2</source>
        <translation>%1, Port %2</translation>
    </message>
</context>
<context>
    <name>stowage::HelmPage</name>
    <message>
        <source>Releases</source>
        <translation>Releases</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Chart</translation>
    </message>
    <message>
        <source>App version</source>
        <translation>App-Version</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Aktualisiert</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Helm releases</source>
        <translation>Helm-Releases</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Nach Name filtern</translation>
    </message>
    <message>
        <source>Which values</source>
        <translation>Welche Werte</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Those that were given</source>
        <translation>Die angegebenen</translation>
    </message>
    <message>
        <source>All, with the chart&apos;s defaults</source>
        <translation>Alle, mit den Standardwerten des Charts</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Not visible to you: Helm keeps its releases in Secrets, which your role may not list here.</source>
        <translation>Für Sie nicht sichtbar: Helm speichert seine Releases in Secrets, die Ihre Rolle hier nicht auflisten darf.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>There are none</source>
        <translation>Keine vorhanden</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>Nichts passt zum Filter</translation>
    </message>
    <message>
        <source>Cannot read this release.</source>
        <translation>Dieses Release lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Values of revision %1</source>
        <translation>Werte der Revision %1</translation>
    </message>
    <message>
        <source>Objects of revision %1</source>
        <translation>Objekte der Revision %1</translation>
    </message>
    <message>
        <source>Values often hold passwords. Choose above which to show.</source>
        <translation>Werte enthalten oft Passwörter. Wählen Sie oben, welche angezeigt werden.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>stowage::HistoryPage</name>
    <message>
        <source>Finish…</source>
        <translation>Abschließen…</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>&amp;Rückgängig…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Plans that ran</source>
        <translation>Ausgeführte Pläne</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>No changes yet</source>
        <translation>Noch keine Änderungen</translation>
    </message>
    <message>
        <source>Every plan that you apply, here or with stowage-cli, is recorded and can be undone.</source>
        <translation>Jeder Plan, den Sie hier oder mit stowage-cli anwenden, wird aufgezeichnet und lässt sich rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>stowage::HttpClient</name>
    <message>
        <source>This connection is read-only.</source>
        <translation>Diese Verbindung ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The server redirects to %1. Credentials never follow to another address.</source>
        <translation>Der Server leitet auf %1 um. Zugangsdaten folgen nie zu einer anderen Adresse.</translation>
    </message>
    <message>
        <source>The answer was lost, so the write may have happened.</source>
        <translation>Die Antwort ging verloren, daher wurde vielleicht geschrieben.</translation>
    </message>
</context>
<context>
    <name>stowage::Inspector</name>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen…</translation>
    </message>
    <message>
        <source>Close the inspector</source>
        <translation>Inspektor schließen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Events</translation>
    </message>
    <message>
        <source>Views of the object</source>
        <translation>Ansichten des Objekts</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>Bezüge</translation>
    </message>
    <message>
        <source>The object has not been read.</source>
        <translation>Das Objekt wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>The YAML has an error.</source>
        <translation>Das YAML enthält einen Fehler.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Without the schema, fields have no descriptions or checks. %1</source>
        <translation>Ohne das Schema haben Felder weder Beschreibungen noch Prüfungen. %1</translation>
    </message>
    <message>
        <source>This object was deleted and created again. Your changes now apply to the new one.</source>
        <translation>Dieses Objekt wurde gelöscht und neu erstellt. Ihre Änderungen gelten jetzt für das neue.</translation>
    </message>
    <message>
        <source>Not visible to you</source>
        <translation>Für Sie nicht sichtbar</translation>
    </message>
    <message>
        <source>Stale.</source>
        <translation>Veraltet.</translation>
    </message>
    <message>
        <source>Cannot load this object</source>
        <translation>Dieses Objekt lässt sich nicht laden</translation>
    </message>
    <message>
        <source>This may no longer be the object&apos;s state.</source>
        <translation>Das ist vielleicht nicht mehr der Zustand des Objekts.</translation>
    </message>
    <message>
        <source>It does not exist</source>
        <translation>Es existiert nicht</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Gelöscht.</translation>
    </message>
    <message>
        <source>This is its last state.</source>
        <translation>Das ist sein letzter Zustand.</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message numerus="yes">
        <source>%n conflict(s) to settle</source>
        <translation>
            <numerusform>%n Konflikt zu lösen</numerusform>
            <numerusform>%n Konflikte zu lösen</numerusform>
        </translation>
    </message>
    <message>
        <source>The YAML has unfinished changes</source>
        <translation>Das YAML hat unfertige Änderungen</translation>
    </message>
    <message>
        <source>Not created yet</source>
        <translation>Noch nicht erstellt</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n Änderung</numerusform>
            <numerusform>%n Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>Keine Änderungen</translation>
    </message>
    <message>
        <source>Checking with the server…</source>
        <translation>Der Server prüft…</translation>
    </message>
</context>
<context>
    <name>stowage::JobDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Reading the cluster…</source>
        <translation>Cluster wird gelesen…</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>&amp;Prüfen…</translation>
    </message>
</context>
<context>
    <name>stowage::KubeconfigsDialog</name>
    <message>
        <source>Like kubectl, Stowage reads:
%1</source>
        <translation>Wie kubectl liest Stowage:
%1</translation>
    </message>
    <message>
        <source>Add kubeconfigs</source>
        <translation>Kubeconfigs hinzufügen</translation>
    </message>
</context>
<context>
    <name>stowage::LineEditor</name>
    <message>
        <source>Increase</source>
        <translation>Erhöhen</translation>
    </message>
    <message>
        <source>Decrease</source>
        <translation>Verringern</translation>
    </message>
    <message>
        <source>Choose a date</source>
        <translation>Datum wählen</translation>
    </message>
    <message>
        <source>Show suggestions</source>
        <translation>Vorschläge zeigen</translation>
    </message>
</context>
<context>
    <name>stowage::ListFeed</name>
    <message>
        <source>The server sent an object larger than %1 MiB.</source>
        <translation>Der Server hat ein Objekt gesendet, das größer als %1 MiB ist.</translation>
    </message>
</context>
<context>
    <name>stowage::LiveTable</name>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Not visible to you</source>
        <translation>Für Sie nicht sichtbar</translation>
    </message>
    <message>
        <source>You may have access to single namespaces. Type one into the namespace box above.</source>
        <translation>Vielleicht haben Sie Zugriff auf einzelne Namespaces. Geben Sie oben im Namespace-Feld einen ein.</translation>
    </message>
    <message>
        <source>Cannot load this list</source>
        <translation>Diese Liste lässt sich nicht laden</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>Nichts passt zum Filter</translation>
    </message>
    <message>
        <source>Not live.</source>
        <translation>Nicht live.</translation>
    </message>
    <message>
        <source>The server does not let you watch this list, so it is read again every 15 seconds.</source>
        <translation>Der Server lässt Sie diese Liste nicht beobachten, daher wird sie alle 15 Sekunden neu gelesen.</translation>
    </message>
    <message>
        <source>Incomplete.</source>
        <translation>Unvollständig.</translation>
    </message>
    <message>
        <source>Stale since %1.</source>
        <translation>Veraltet seit %1.</translation>
    </message>
    <message>
        <source>Stowage keeps trying. %1</source>
        <translation>Stowage versucht es weiter. %1</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Jetzt versuchen</translation>
    </message>
</context>
<context>
    <name>stowage::LogTab</name>
    <message>
        <source>Previous run</source>
        <translation>Voriger Lauf</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>All containers</source>
        <translation>Alle Container</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>Last %L1 lines</source>
        <translation>Letzte %L1 Zeilen</translation>
    </message>
    <message>
        <source>Last 5 minutes</source>
        <translation>Letzte 5 Minuten</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Letzte Stunde</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>Letzte 24 Stunden</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Von Anfang an</translation>
    </message>
    <message>
        <source>What each container wrote before its last restart</source>
        <translation>Was jeder Container vor seinem letzten Neustart geschrieben hat</translation>
    </message>
    <message>
        <source>Filter lines</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>Lines must have every word. Put ! before a word to exclude it.</source>
        <translation>Zeilen müssen jedes Wort enthalten. Ein ! vor einem Wort schließt es aus.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Enter goes to the next match, and Shift+Enter back.</source>
        <translation>Eingabe springt zum nächsten Treffer, Umschalt+Eingabe zurück.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Timestamps</source>
        <translation>&amp;Zeitstempel</translation>
    </message>
    <message>
        <source>&amp;Wrap lines</source>
        <translation>Zeilen &amp;umbrechen</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>No pods</source>
        <translation>Keine Pods</translation>
    </message>
    <message>
        <source>No previous run</source>
        <translation>Kein voriger Lauf</translation>
    </message>
    <message>
        <source>No output yet</source>
        <translation>Noch keine Ausgabe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>older ones dropped</source>
        <translation>ältere verworfen</translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>Log speichern</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Nicht gespeichert.</translation>
    </message>
    <message>
        <source>Held; End follows again</source>
        <translation>Angehalten; Ende folgt wieder</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln line(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Zeile</numerusform>
            <numerusform>%L1 von %Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>%n Pod</numerusform>
            <numerusform>%n Pods</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stowage::LogView</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
</context>
<context>
    <name>stowage::MainWindow</name>
    <message>
        <source>Apply files…</source>
        <translation>Dateien anwenden…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>%1 – Stowage</source>
        <translation>%1 – Stowage</translation>
    </message>
    <message>
        <source>Stowage</source>
        <translation>Stowage</translation>
    </message>
    <message>
        <source>The settings of %1 have changed. This view still uses the old ones, with %2.</source>
        <translation>Die Einstellungen von %1 haben sich geändert. Diese Ansicht verwendet noch die alten, mit %2.</translation>
    </message>
    <message>
        <source>%1 is no longer configured. This view still uses %2.</source>
        <translation>%1 ist nicht mehr konfiguriert. Diese Ansicht verwendet noch %2.</translation>
    </message>
    <message>
        <source>Open the new one</source>
        <translation>Neue öffnen</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>A plan stopped.</source>
        <translation>Ein Plan wurde gestoppt.</translation>
    </message>
    <message>
        <source>See what was done</source>
        <translation>Erledigtes ansehen</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Unterbrochen.</translation>
    </message>
    <message>
        <source>A plan on %1 stopped in the middle of a recreation: %2.</source>
        <translation>Ein Plan auf %1 wurde mitten in einer Neuerstellung gestoppt: %2.</translation>
    </message>
    <message>
        <source>Finish…</source>
        <translation>Abschließen…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>Leave it in the history</source>
        <translation>Im Verlauf lassen</translation>
    </message>
    <message>
        <source>Leave as it is</source>
        <translation>So lassen</translation>
    </message>
    <message>
        <source>Cannot write the history.</source>
        <translation>Der Verlauf lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>Go to a kind, object or command (%1)</source>
        <translation>Zu Art, Objekt oder Befehl (%1)</translation>
    </message>
    <message>
        <source>A job on %1 is unfinished: %2. Finish it, or what it works on may stay out of use.</source>
        <translation>Ein Job auf %1 ist unvollendet: %2. Schließen Sie ihn ab, sonst bleibt womöglich außer Betrieb, woran er arbeitet.</translation>
    </message>
    <message>
        <source>A plan is still running</source>
        <translation>Ein Plan läuft noch</translation>
    </message>
    <message>
        <source>Stowage can finish it without a window, and comes back if it fails. A job that you stop is offered again at the next start.</source>
        <translation>Stowage kann ihn ohne Fenster abschließen und meldet sich, wenn er fehlschlägt. Ein angehaltener Job wird beim nächsten Start wieder angeboten.</translation>
    </message>
    <message>
        <source>&amp;Stop it and quit</source>
        <translation>&amp;Anhalten und beenden</translation>
    </message>
    <message>
        <source>&amp;Finish it and quit</source>
        <translation>Ab&amp;schließen und beenden</translation>
    </message>
</context>
<context>
    <name>stowage::ManyClustersPage</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter: text, label=value, cluster:prod</source>
        <translation>Filter: Text, label=wert, cluster:prod</translation>
    </message>
    <message>
        <source>Objects of all chosen clusters</source>
        <translation>Objekte aller gewählten Cluster</translation>
    </message>
    <message>
        <source>Choose more clusters to see them together</source>
        <translation>Wählen Sie weitere Cluster, um sie zusammen zu sehen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Clusters: %1</source>
        <translation>Cluster: %1</translation>
    </message>
    <message>
        <source>It has no such kind.</source>
        <translation>Er kennt diese Art nicht.</translation>
    </message>
    <message>
        <source>It is disconnected.</source>
        <translation>Er ist getrennt.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Not shown.</source>
        <translation>Nicht angezeigt.</translation>
    </message>
    <message>
        <source>A plan is for one cluster. Choose rows of only one.</source>
        <translation>Ein Plan gilt für einen Cluster. Wählen Sie nur Zeilen eines Clusters.</translation>
    </message>
</context>
<context>
    <name>stowage::MapPage</name>
    <message>
        <source>Storage map</source>
        <translation>Karte des Speichers</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Full size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;Export as a picture…</source>
        <translation>Als Bild &amp;exportieren…</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Export the map</source>
        <translation>Karte exportieren</translation>
    </message>
    <message>
        <source>Pictures (*.png *.svg)</source>
        <translation>Bilder (*.png *.svg)</translation>
    </message>
    <message>
        <source>Cannot export the map.</source>
        <translation>Die Karte lässt sich nicht exportieren.</translation>
    </message>
</context>
<context>
    <name>stowage::MapView</name>
    <message>
        <source>This map is too long for a PNG. Filter it, fold its groups, or export it as SVG.</source>
        <translation>Diese Karte ist zu lang für ein PNG. Filtern Sie sie, klappen Sie ihre Gruppen zu oder exportieren Sie sie als SVG.</translation>
    </message>
</context>
<context>
    <name>stowage::NamespacePicker</name>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>All namespaces</source>
        <translation>Alle Namespaces</translation>
    </message>
</context>
<context>
    <name>stowage::NavigationModel</name>
    <message>
        <source>Favourites</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Zugriff</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Custom resources</source>
        <translation>Custom Resources</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>This API is not answering.</source>
        <translation>Diese API antwortet nicht.</translation>
    </message>
    <message>
        <source>Google Cloud</source>
        <translation>Google Cloud</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Zugangsdaten</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
</context>
<context>
    <name>stowage::NavigationView</name>
    <message>
        <source>connecting…</source>
        <translation>verbindet…</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>nur lesen</translation>
    </message>
    <message>
        <source>Connections and kinds</source>
        <translation>Verbindungen und Arten</translation>
    </message>
</context>
<context>
    <name>stowage::OperationsPanel</name>
    <message>
        <source>Operations</source>
        <translation>Vorgänge</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>Ergebnis unbekannt</translation>
    </message>
</context>
<context>
    <name>stowage::OverviewPage</name>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2 %)</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>CPU requested</source>
        <translation>CPU angefordert</translation>
    </message>
    <message>
        <source>Memory requested</source>
        <translation>RAM angefordert</translation>
    </message>
    <message>
        <source>CPU used</source>
        <translation>CPU genutzt</translation>
    </message>
    <message>
        <source>Memory used</source>
        <translation>RAM genutzt</translation>
    </message>
    <message>
        <source>Failing workloads</source>
        <translation>Gestörte Workloads</translation>
    </message>
    <message>
        <source>Failing workload</source>
        <translation>Gestörter Workload</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Recent warnings</source>
        <translation>Aktuelle Warnungen</translation>
    </message>
    <message>
        <source>Recent warning</source>
        <translation>Aktuelle Warnung</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Cluster overview</source>
        <translation>Cluster-Übersicht</translation>
    </message>
    <message>
        <source>as of %1</source>
        <translation>Stand %1</translation>
    </message>
    <message>
        <source>Incomplete.</source>
        <translation>Unvollständig.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Ready</translation>
    </message>
    <message>
        <source>cordoned</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>Healthy nodes: %1 of %2</source>
        <translation>Intakte Nodes: %1 von %2</translation>
    </message>
    <message>
        <source>CPU requested: %1 of %2 (%3%)</source>
        <translation>CPU angefordert: %1 von %2 (%3 %)</translation>
    </message>
    <message>
        <source>Memory requested: %1 of %2 (%3%)</source>
        <translation>RAM angefordert: %1 von %2 (%3 %)</translation>
    </message>
    <message>
        <source>Failing workload (%1 of %2)</source>
        <translation>Gestörter Workload (%1 von %2)</translation>
    </message>
    <message>
        <source>This cluster has no nodes</source>
        <translation>Dieser Cluster hat keine Nodes</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Nothing is failing</source>
        <translation>Nichts ist gestört</translation>
    </message>
    <message>
        <source>None in what could be read</source>
        <translation>Keine im lesbaren Teil</translation>
    </message>
    <message>
        <source>No recent warnings</source>
        <translation>Keine aktuellen Warnungen</translation>
    </message>
</context>
<context>
    <name>stowage::Palette</name>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Was es ist</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>A kind, connection, command or object; “secret tls” searches one kind</source>
        <translation>Art, Verbindung, Befehl oder Objekt; „secret tls“ sucht in einer Art</translation>
    </message>
    <message>
        <source>The selected rows</source>
        <translation>Die gewählten Zeilen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Command, %1</source>
        <translation>Befehl, %1</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Nothing matches. Actions such as Logs or Scale appear once a row is selected.</source>
        <translation>Kein Treffer. Aktionen wie Logs oder Skalieren erscheinen, sobald eine Zeile ausgewählt ist.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>stowage::PemField</name>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
</context>
<context>
    <name>stowage::Permissions</name>
    <message>
        <source>Your role may not %1 %2 in namespace %3.</source>
        <translation>Ihre Rolle erlaubt „%1“ für %2 im Namespace %3 nicht.</translation>
    </message>
    <message>
        <source>Your role may not %1 %2.</source>
        <translation>Ihre Rolle erlaubt „%1“ für %2 nicht.</translation>
    </message>
</context>
<context>
    <name>stowage::Picker</name>
    <message>
        <source>as typed</source>
        <translation>wie eingegeben</translation>
    </message>
</context>
<context>
    <name>stowage::PropertyEditor</name>
    <message>
        <source>Add field…</source>
        <translation>Feld hinzufügen…</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Find a field</source>
        <translation>Feld suchen</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>Feld hinzufügen</translation>
    </message>
</context>
<context>
    <name>stowage::RelatedPane</name>
    <message>
        <source>Related objects. Enter goes to one.</source>
        <translation>Zugehörige Objekte. Die Eingabetaste öffnet eines.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Nothing is related</source>
        <translation>Keine zugehörigen Objekte</translation>
    </message>
</context>
<context>
    <name>stowage::Reply</name>
    <message numerus="yes">
        <source>no answer for %n second(s)</source>
        <translation>
            <numerusform>seit %n Sekunde keine Antwort</numerusform>
            <numerusform>seit %n Sekunden keine Antwort</numerusform>
        </translation>
    </message>
    <message>
        <source>connecting again</source>
        <translation>verbindet erneut</translation>
    </message>
    <message>
        <source>The server&apos;s answer is larger than %1 MiB.</source>
        <translation>Die Antwort des Servers ist größer als %1 MiB.</translation>
    </message>
</context>
<context>
    <name>stowage::ReviewDialog</name>
    <message>
        <source>Review changes to %1</source>
        <translation>Änderungen an %1 prüfen</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>als %1</translation>
    </message>
    <message>
        <source>Cannot read this.</source>
        <translation>Das lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Checking with the server…</source>
        <translation>Der Server prüft…</translation>
    </message>
    <message>
        <source>Cannot make a plan.</source>
        <translation>Es lässt sich kein Plan erstellen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message numerus="yes">
        <source>%n invalid step(s), so nothing can be applied</source>
        <translation>
            <numerusform>%n ungültiger Schritt, daher lässt sich nichts anwenden</numerusform>
            <numerusform>%n ungültige Schritte, daher lässt sich nichts anwenden</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the waiting is left</source>
        <translation>Es bleibt nur noch das Warten</translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation>Nichts zu ändern</translation>
    </message>
    <message>
        <source>This connection is read-only</source>
        <translation>Diese Verbindung ist schreibgeschützt</translation>
    </message>
    <message>
        <source>There is no dry run: the server checks each change as it runs</source>
        <translation>Es gibt keinen Probelauf: Der Server prüft jede Änderung bei der Ausführung</translation>
    </message>
    <message numerus="yes">
        <source>The server accepts %n change(s)</source>
        <translation>
            <numerusform>Der Server akzeptiert %n Änderung</numerusform>
            <numerusform>Der Server akzeptiert %n Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Delete %n object(s)</source>
        <translation>
            <numerusform>%n Objekt &amp;löschen</numerusform>
            <numerusform>%n Objekte &amp;löschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Apply %n change(s)</source>
        <translation>
            <numerusform>%n Änderung &amp;anwenden</numerusform>
            <numerusform>%n Änderungen &amp;anwenden</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Type “%1” to confirm</source>
        <translation>Zur Bestätigung „%1“ eingeben</translation>
    </message>
    <message>
        <source>Type “%1” and a space (%2 of %3)</source>
        <translation>„%1“ und ein Leerzeichen eingeben (%2 von %3)</translation>
    </message>
    <message>
        <source>All confirmed</source>
        <translation>Alles bestätigt</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>Wird angewendet…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Waiting until %1…</source>
        <translation>Warten, bis %1…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Plan again</source>
        <translation>Neu planen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message numerus="yes">
        <source>The server accepts %1 of %n change(s), and checks the rest on the way</source>
        <translation>
            <numerusform>Der Server akzeptiert %1 von %n Änderung und prüft den Rest unterwegs</numerusform>
            <numerusform>Der Server akzeptiert %1 von %n Änderungen und prüft den Rest unterwegs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n change(s) were made</source>
        <translation>
            <numerusform>%1 von %n Änderung ausgeführt</numerusform>
            <numerusform>%1 von %n Änderungen ausgeführt</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped waiting.</source>
        <translation>Warten beendet.</translation>
    </message>
</context>
<context>
    <name>stowage::Reviews</name>
    <message>
        <source>Apply to %1</source>
        <translation>Auf %1 anwenden</translation>
    </message>
    <message>
        <source>Apply to Google Cloud</source>
        <translation>Auf Google Cloud anwenden</translation>
    </message>
    <message>
        <source>Manifests, Ansible and Terraform (*.yaml *.yml *.json *.tfstate *.tf)</source>
        <translation>Manifeste, Ansible und Terraform (*.yaml *.yml *.json *.tfstate *.tf)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Nothing to apply.</source>
        <translation>Nichts anzuwenden.</translation>
    </message>
    <message>
        <source>Copy YAML, JSON or files first.</source>
        <translation>Kopieren Sie zuerst YAML, JSON oder Dateien.</translation>
    </message>
    <message>
        <source>&lt;text&gt;</source>
        <translation>&lt;Text&gt;</translation>
    </message>
    <message>
        <source>Cannot read this.</source>
        <translation>Das lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Nothing for Google Cloud.</source>
        <translation>Nichts für Google Cloud.</translation>
    </message>
    <message>
        <source>To apply Kubernetes objects, connect to a cluster first.</source>
        <translation>Um Kubernetes-Objekte anzuwenden, verbinden Sie sich zuerst mit einem Cluster.</translation>
    </message>
    <message>
        <source>Cannot make a plan.</source>
        <translation>Es lässt sich kein Plan erstellen.</translation>
    </message>
    <message>
        <source>These tasks bring their own connection</source>
        <translation>Diese Tasks bringen eine eigene Verbindung mit</translation>
    </message>
    <message>
        <source>Nothing has been sent or run yet. Go on only if you trust the files.</source>
        <translation>Bisher wurde nichts gesendet oder ausgeführt. Fahren Sie nur fort, wenn Sie den Dateien vertrauen.</translation>
    </message>
    <message>
        <source>The connection</source>
        <translation>Die Verbindung</translation>
    </message>
    <message>
        <source>&amp;Trust and review…</source>
        <translation>&amp;Vertrauen und prüfen…</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>These tasks need variables</source>
        <translation>Diese Tasks brauchen Variablen</translation>
    </message>
    <message>
        <source>Give what you would give to Ansible&apos;s -e: NAME=VALUE pairs, a JSON object or @FILE.</source>
        <translation>Geben Sie an, was Sie Ansibles -e geben würden: Paare NAME=WERT, ein JSON-Objekt oder @DATEI.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>&amp;Prüfen…</translation>
    </message>
</context>
<context>
    <name>stowage::Runner</name>
    <message>
        <source>%1 Plan again to see the present state.</source>
        <translation>%1 Planen Sie neu, um den aktuellen Zustand zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiteres</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The plan has %n invalid step(s). Nothing was written.</source>
        <translation>
            <numerusform>Der Plan hat %n ungültigen Schritt. Nichts wurde geschrieben.</numerusform>
            <numerusform>Der Plan hat %n ungültige Schritte. Nichts wurde geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The connection %1 is read-only. Nothing was written.</source>
        <translation>Die Verbindung %1 ist schreibgeschützt. Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>The plan destroys the data of %1. Nothing was written.</source>
        <translation>Der Plan zerstört die Daten von %1. Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>Nothing was written, because the history cannot be kept</source>
        <translation>Nichts wurde geschrieben, weil sich der Verlauf nicht speichern lässt</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>The history cannot be kept</source>
        <translation>Der Verlauf lässt sich nicht speichern</translation>
    </message>
    <message>
        <source>It has changed since the review.</source>
        <translation>Es hat sich seit der Prüfung geändert.</translation>
    </message>
    <message>
        <source>Since the review, this has come to destroy data.</source>
        <translation>Anders als bei der Prüfung würde dies jetzt Daten zerstören.</translation>
    </message>
    <message>
        <source>a disruption budget lets %1 go</source>
        <translation>ein Disruption Budget %1 freigibt</translation>
    </message>
    <message>
        <source>the old object is gone</source>
        <translation>das alte Objekt entfernt ist</translation>
    </message>
    <message>
        <source>The old object is deleted, and another has taken its name.</source>
        <translation>Das alte Objekt ist gelöscht, und ein anderes hat seinen Namen übernommen.</translation>
    </message>
    <message>
        <source>The new object was refused, so the old one was put back: %1</source>
        <translation>Das neue Objekt wurde abgelehnt, daher wurde das alte wiederhergestellt: %1</translation>
    </message>
    <message>
        <source>The old object is deleted, and the new one may be missing: %1</source>
        <translation>Das alte Objekt ist gelöscht, und das neue fehlt möglicherweise: %1</translation>
    </message>
    <message>
        <source>the disruption budget %1 lets %2 go</source>
        <translation>das Disruption Budget %1 %2 freigibt</translation>
    </message>
</context>
<context>
    <name>stowage::SettingsForm</name>
    <message>
        <source>fixed at creation</source>
        <translation>nach dem Erstellen fest</translation>
    </message>
</context>
<context>
    <name>stowage::ShellTab</name>
    <message>
        <source>Start again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindet…</translation>
    </message>
    <message>
        <source>Exited with status %1</source>
        <translation>Beendet mit Status %1</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>%1 has no running pod.</source>
        <translation>%1 hat keinen laufenden Pod.</translation>
    </message>
    <message>
        <source>%1 copies, %2 pastes, %3 leaves</source>
        <translation>%1 kopiert, %2 fügt ein, %3 verlässt</translation>
    </message>
</context>
<context>
    <name>stowage::SignIn</name>
    <message>
        <source>Signing in was cancelled.</source>
        <translation>Die Anmeldung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The way this connection signs in needs your approval, in Stowage&apos;s window.</source>
        <translation>Die Art, wie sich diese Verbindung anmeldet, braucht Ihre Genehmigung im Fenster von Stowage.</translation>
    </message>
    <message>
        <source>The renewed login lasts only until you quit. %1</source>
        <translation>Die erneuerte Anmeldung gilt nur bis zum Beenden. %1</translation>
    </message>
    <message>
        <source>The kubeconfig now has another login.</source>
        <translation>Die kubeconfig enthält jetzt eine andere Anmeldung.</translation>
    </message>
</context>
<context>
    <name>stowage::SignInBanner</name>
    <message>
        <source>Approval needed.</source>
        <translation>Genehmigung nötig.</translation>
    </message>
    <message>
        <source>This connection comes from an imported kubeconfig. See what it does before it signs in.</source>
        <translation>Diese Verbindung stammt aus einer importierten kubeconfig. Sehen Sie sich vor der Anmeldung an, was sie tut.</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen…</translation>
    </message>
    <message>
        <source>Not signed in.</source>
        <translation>Nicht angemeldet.</translation>
    </message>
    <message>
        <source>Nothing here is live until you sign in to %1.</source>
        <translation>Hier ist nichts live, bis Sie sich bei %1 anmelden.</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Waiting for the keychain, which may ask to be unlocked.</source>
        <translation>Warten auf den Schlüsselbund, der eventuell entsperrt werden muss.</translation>
    </message>
    <message>
        <source>Waiting for the sign-in plugin. It may have opened your browser.</source>
        <translation>Warten auf das Anmelde-Plugin. Vielleicht hat es Ihren Browser geöffnet.</translation>
    </message>
    <message>
        <source>Signing in.</source>
        <translation>Anmeldung läuft.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Allow %1 to sign in this way?</source>
        <translation>Darf sich %1 auf diese Weise anmelden?</translation>
    </message>
    <message>
        <source>Approve only if you trust where the kubeconfig came from.</source>
        <translation>Genehmigen Sie das nur, wenn Sie der Herkunft der kubeconfig vertrauen.</translation>
    </message>
    <message>
        <source>What needs approval</source>
        <translation>Was zu genehmigen ist</translation>
    </message>
    <message>
        <source>&amp;Approve</source>
        <translation>&amp;Genehmigen</translation>
    </message>
</context>
<context>
    <name>stowage::StatusBar</name>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindet…</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Not live</source>
        <translation>Nicht live</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Verweigert</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>Wird angewendet…</translation>
    </message>
    <message>
        <source>Applying: %1 of %2</source>
        <translation>Anwenden: %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>Applied %n change(s)</source>
        <translation>
            <numerusform>%n Änderung angewendet</numerusform>
            <numerusform>%n Änderungen angewendet</numerusform>
        </translation>
    </message>
    <message>
        <source>The plan stopped</source>
        <translation>Der Plan wurde gestoppt</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 als %2</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>nur lesen</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not verified</source>
        <translation>Das Serverzertifikat wird nicht geprüft</translation>
    </message>
    <message>
        <source>Not encrypted</source>
        <translation>Unverschlüsselt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stop this plan</source>
        <translation>Diesen Plan anhalten</translation>
    </message>
</context>
<context>
    <name>stowage::StepBrowser</name>
    <message>
        <source>Invalid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>%1, destroys data</source>
        <translation>%1, zerstört Daten</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Changed fields</source>
        <translation>Geänderte Felder</translation>
    </message>
    <message>
        <source>YAML diff</source>
        <translation>YAML-Diff</translation>
    </message>
    <message>
        <source>Details of the step</source>
        <translation>Details des Schritts</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Already as wanted</source>
        <translation>Bereits wie gewünscht</translation>
    </message>
    <message>
        <source>The next step starts only when %1.</source>
        <translation>Der nächste Schritt beginnt erst, wenn %1.</translation>
    </message>
    <message>
        <source>The server checks this step once the earlier ones have run.</source>
        <translation>Der Server prüft diesen Schritt, sobald die vorigen gelaufen sind.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>forces recreation</source>
        <translation>erzwingt Neuerstellung</translation>
    </message>
    <message>
        <source>&lt;redacted, changed&gt;</source>
        <translation>&lt;verborgen, geändert&gt;</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>policy %1</source>
        <translation>Policy %1</translation>
    </message>
</context>
<context>
    <name>stowage::StorageNote</name>
    <message>
        <source>%1, %2% full.</source>
        <translation>%1, zu %2 % belegt.</translation>
    </message>
    <message>
        <source>Mounted by: %1.</source>
        <translation>Gemountet von: %1.</translation>
    </message>
    <message>
        <source>Size: %1.</source>
        <translation>Größe: %1.</translation>
    </message>
</context>
<context>
    <name>stowage::StorageOverviewPage</name>
    <message>
        <source>Storage overview</source>
        <translation>Speicherübersicht</translation>
    </message>
    <message>
        <source>Capacity by class</source>
        <translation>Kapazität nach Klasse</translation>
    </message>
    <message>
        <source>Capacity by namespace</source>
        <translation>Kapazität nach Namespace</translation>
    </message>
    <message>
        <source>Capacity by phase</source>
        <translation>Kapazität nach Phase</translation>
    </message>
    <message>
        <source>Fullest claims</source>
        <translation>Vollste Claims</translation>
    </message>
    <message>
        <source>Capacity that nothing uses</source>
        <translation>Ungenutzte Kapazität</translation>
    </message>
    <message>
        <source>%1 in %2 and %3. %4 of it is unused.</source>
        <translation>%1 in %2 und %3. Davon ungenutzt: %4.</translation>
    </message>
    <message numerus="yes">
        <source>%n volume(s)</source>
        <translation>
            <numerusform>%n Volume</numerusform>
            <numerusform>%n Volumes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n claim(s)</source>
        <translation>
            <numerusform>%n Claim</numerusform>
            <numerusform>%n Claims</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Asking the kubelets…</source>
        <translation>Kubelets werden abgefragt…</translation>
    </message>
    <message>
        <source>Kubelets report only claims that a running pod mounts, and none does.</source>
        <translation>Kubelets melden nur Claims, die ein laufender Pod mountet, und das tut keiner.</translation>
    </message>
    <message>
        <source>Everything is in use.</source>
        <translation>Alles wird genutzt.</translation>
    </message>
    <message>
        <source>Pods are not visible to you.</source>
        <translation>Pods sind für Sie nicht sichtbar.</translation>
    </message>
</context>
<context>
    <name>stowage::StreamPanel</name>
    <message>
        <source>Logs, shells, files and forwarded ports</source>
        <translation>Logs, Shells, Dateien und weitergeleitete Ports</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
</context>
<context>
    <name>stowage::SurveyPage</name>
    <message>
        <source>Needs attention</source>
        <translation>Handlungsbedarf</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Show only what has a warning</source>
        <translation>Nur zeigen, was eine Warnung hat</translation>
    </message>
    <message>
        <source>Also list what is normal but worth knowing</source>
        <translation>Auch auflisten, was normal, aber wissenswert ist</translation>
    </message>
    <message>
        <source>Needs attention (%1)</source>
        <translation>Handlungsbedarf (%1)</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Hinweise (%1)</translation>
    </message>
    <message>
        <source>No claim or volume needs attention</source>
        <translation>Kein Handlungsbedarf bei Claims und Volumes</translation>
    </message>
    <message>
        <source>There is no storage</source>
        <translation>Kein Speicher vorhanden</translation>
    </message>
</context>
<context>
    <name>stowage::TablePage</name>
    <message>
        <source>Check the connection…</source>
        <translation>Verbindung testen…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter: text, label=value, status:Bound</source>
        <translation>Filter: Text, label=wert, status:Bound</translation>
    </message>
    <message>
        <source>Rows must match every word. Put ! before a word to exclude it.</source>
        <translation>Zeilen müssen zu jedem Wort passen. Ein ! vor einem Wort schließt es aus.</translation>
    </message>
    <message>
        <source>There are none</source>
        <translation>Keine vorhanden</translation>
    </message>
    <message>
        <source>There are none in %1</source>
        <translation>Keine vorhanden in %1</translation>
    </message>
    <message>
        <source>Cannot connect to %1</source>
        <translation>Keine Verbindung zu %1 möglich</translation>
    </message>
    <message>
        <source>No such kind</source>
        <translation>Diese Art gibt es nicht</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Verbindung zu %1 wird aufgebaut…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>loading more…</source>
        <translation>lädt weitere…</translation>
    </message>
    <message>
        <source>loading labels…</source>
        <translation>lädt Labels…</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>no metrics</source>
        <translation>keine Metriken</translation>
    </message>
</context>
<context>
    <name>stowage::TableView</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
</context>
<context>
    <name>stowage::TemplateButton</name>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>&amp;Forget a template</source>
        <translation>Vorlage &amp;entfernen</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>Mit %1 beginnen</translation>
    </message>
    <message>
        <source>&amp;Save as a template…</source>
        <translation>Als Vorlage &amp;speichern…</translation>
    </message>
    <message>
        <source>Save as a template</source>
        <translation>Als Vorlage speichern</translation>
    </message>
    <message>
        <source>The object&apos;s name, namespace and secret values are left out.
&amp;Name of the template:</source>
        <translation>Name, Namespace und geheime Werte des Objekts werden weggelassen.
&amp;Name der Vorlage:</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>stowage::TerminalView</name>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>%1 leaves the terminal.</source>
        <translation>%1 verlässt das Terminal.</translation>
    </message>
</context>
<context>
    <name>stowage::Tr</name>
    <message>
        <source>To delete %1, take its resource out of your configuration.</source>
        <translation>Um %1 zu löschen, nehmen Sie die Ressource aus Ihrer Konfiguration.</translation>
    </message>
    <message>
        <source>%1% of %2</source>
        <translation>%1 % von %2</translation>
    </message>
    <message>
        <source>New size</source>
        <translation>Neue Größe</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>mehr als %1</translation>
    </message>
    <message>
        <source>A desktop client for Kubernetes and its storage.</source>
        <translation>Ein Desktop-Client für Kubernetes und seinen Speicher.</translation>
    </message>
    <message>
        <source>Connect and show this kind, such as pv or deployments.</source>
        <translation>Verbinden und diese Art anzeigen, etwa pv oder deployments.</translation>
    </message>
    <message>
        <source>To sign in, this connection sends the content of this file to %1.</source>
        <translation>Zur Anmeldung sendet diese Verbindung den Inhalt dieser Datei an %1.</translation>
    </message>
    <message>
        <source>To sign in, this connection runs this command with all your rights, and sends its result to %1.</source>
        <translation>Zur Anmeldung führt diese Verbindung diesen Befehl mit all Ihren Rechten aus und sendet sein Ergebnis an %1.</translation>
    </message>
    <message>
        <source>Stowage cannot send more than one value for %1.</source>
        <translation>Stowage kann für %1 nicht mehr als einen Wert senden.</translation>
    </message>
    <message>
        <source>%1 has a line break in it.</source>
        <translation>%1 enthält einen Zeilenumbruch.</translation>
    </message>
    <message>
        <source>%1 needs a user to impersonate, in “as”.</source>
        <translation>%1 braucht in „as“ einen Benutzer, dessen Identität angenommen wird.</translation>
    </message>
    <message>
        <source>%1 holds no PEM certificate.</source>
        <translation>%1 enthält kein PEM-Zertifikat.</translation>
    </message>
    <message>
        <source>Its cluster has no valid server address.</source>
        <translation>Sein Cluster hat keine gültige Serveradresse.</translation>
    </message>
    <message>
        <source>A certificate authority and insecure-skip-tls-verify exclude each other.</source>
        <translation>Eine Zertifizierungsstelle und insecure-skip-tls-verify schließen einander aus.</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 is not installed, or is not executable.</source>
        <translation>Das Anmelde-Plugin %1 ist nicht installiert oder nicht ausführbar.</translation>
    </message>
    <message>
        <source>Looked in: %1</source>
        <translation>Gesucht in: %1</translation>
    </message>
    <message>
        <source>it did not print an ExecCredential of version %1</source>
        <translation>es hat kein ExecCredential der Version %1 ausgegeben</translation>
    </message>
    <message>
        <source>it printed neither a token nor a certificate with its key</source>
        <translation>es hat weder ein Token noch ein Zertifikat mit Schlüssel ausgegeben</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>Exit-Status %1</translation>
    </message>
    <message>
        <source>exec needs a command.</source>
        <translation>exec braucht einen Befehl.</translation>
    </message>
    <message>
        <source>The apiVersion of exec must be one of: %1.</source>
        <translation>Die apiVersion von exec muss eine von diesen sein: %1.</translation>
    </message>
    <message>
        <source>exec needs an interactiveMode: Never, IfAvailable or Always.</source>
        <translation>exec braucht einen interactiveMode: Never, IfAvailable oder Always.</translation>
    </message>
    <message>
        <source>A variable in exec has no name.</source>
        <translation>Eine Variable in exec hat keinen Namen.</translation>
    </message>
    <message>
        <source>The arguments and variables of exec must be text. Put numbers in quotes.</source>
        <translation>Argumente und Variablen von exec müssen Text sein. Setzen Sie Zahlen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 needs a terminal: its interactiveMode is Always.</source>
        <translation>Das Anmelde-Plugin %1 braucht ein Terminal: Sein interactiveMode ist Always.</translation>
    </message>
    <message>
        <source>The sign-in plugin %1 failed</source>
        <translation>Das Anmelde-Plugin %1 ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Stowage can use RSA and EC client certificates, but not Ed25519 or others.</source>
        <translation>Stowage kann RSA- und EC-Client-Zertifikate verwenden, aber nicht Ed25519 oder andere.</translation>
    </message>
    <message>
        <source>The client certificate needs an unencrypted RSA or EC client-key.</source>
        <translation>Das Client-Zertifikat braucht einen unverschlüsselten client-key vom Typ RSA oder EC.</translation>
    </message>
    <message>
        <source>A token and a password exclude each other.</source>
        <translation>Ein Token und ein Passwort schließen einander aus.</translation>
    </message>
    <message>
        <source>The token has a line break in it.</source>
        <translation>Das Token enthält einen Zeilenumbruch.</translation>
    </message>
    <message>
        <source>The keychain is locked, or no longer holds this secret.</source>
        <translation>Der Schlüsselbund ist gesperrt oder enthält dieses Geheimnis nicht mehr.</translation>
    </message>
    <message>
        <source>The system&apos;s keychain is missing or locked. It says: %1</source>
        <translation>Der Schlüsselbund des Systems fehlt oder ist gesperrt. Er meldet: %1</translation>
    </message>
    <message>
        <source>This version of Stowage cannot read the keychain&apos;s entry %1.</source>
        <translation>Diese Version von Stowage kann den Eintrag %1 des Schlüsselbunds nicht lesen.</translation>
    </message>
    <message>
        <source>The keychain did not give back what was written to it.</source>
        <translation>Der Schlüsselbund hat nicht zurückgegeben, was hineingeschrieben wurde.</translation>
    </message>
    <message>
        <source>This secret was kept in memory only. Enter it again.</source>
        <translation>Dieses Geheimnis lag nur im Arbeitsspeicher. Geben Sie es erneut ein.</translation>
    </message>
    <message>
        <source>OpenSSL could not encrypt the secret.</source>
        <translation>OpenSSL konnte das Geheimnis nicht verschlüsseln.</translation>
    </message>
    <message>
        <source>The encrypted part of the secret is damaged.</source>
        <translation>Der verschlüsselte Teil des Geheimnisses ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 must be a list</source>
        <translation>%1 muss eine Liste sein</translation>
    </message>
    <message>
        <source>two entries in %1 are named %2</source>
        <translation>zwei Einträge in %1 heißen %2</translation>
    </message>
    <message>
        <source>this is not a kubeconfig</source>
        <translation>das ist keine kubeconfig</translation>
    </message>
    <message>
        <source>The %1 “%2” in %3 is ignored, because %4 defines that name first.</source>
        <translation>Der Eintrag „%2“ (%1) in %3 wird ignoriert, weil %4 diesen Namen zuerst definiert.</translation>
    </message>
    <message>
        <source>Its cluster “%1” is not defined.</source>
        <translation>Sein Cluster „%1“ ist nicht definiert.</translation>
    </message>
    <message>
        <source>There is no context named “%1”.</source>
        <translation>Es gibt keinen Kontext namens „%1“.</translation>
    </message>
    <message>
        <source>it has several documents, so Stowage leaves it alone</source>
        <translation>sie enthält mehrere Dokumente, daher ändert Stowage sie nicht</translation>
    </message>
    <message>
        <source>it has no user “%1”</source>
        <translation>sie enthält keinen Benutzer „%1“</translation>
    </message>
    <message>
        <source>the user “%1” has changed meanwhile</source>
        <translation>der Benutzer „%1“ hat sich inzwischen geändert</translation>
    </message>
    <message>
        <source>another program is changing the kubeconfig. If none is, delete this file</source>
        <translation>ein anderes Programm ändert gerade die kubeconfig. Falls nicht, löschen Sie diese Datei</translation>
    </message>
    <message>
        <source>HTTP status %1</source>
        <translation>HTTP-Status %1</translation>
    </message>
    <message>
        <source>The OIDC token is no longer valid, and there is no refresh-token. Log in again.</source>
        <translation>Das OIDC-Token ist nicht mehr gültig, und es gibt kein refresh-token. Melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>its answer has no id_token</source>
        <translation>die Antwort enthält kein id_token</translation>
    </message>
    <message>
        <source>%1 did not renew the login</source>
        <translation>%1 hat die Anmeldung nicht erneuert</translation>
    </message>
    <message>
        <source>another version of Stowage wrote this file</source>
        <translation>eine andere Version von Stowage hat diese Datei geschrieben</translation>
    </message>
    <message>
        <source>another program is changing this file</source>
        <translation>ein anderes Programm ändert gerade diese Datei</translation>
    </message>
    <message>
        <source>The credential needs a name.</source>
        <translation>Die Zugangsdaten brauchen einen Namen.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Token file</source>
        <translation>Token-Datei</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>OIDC</source>
        <translation>OIDC</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>The token file is empty.</source>
        <translation>Die Token-Datei ist leer.</translation>
    </message>
    <message>
        <source>%1 must be text. Put it in quotes.</source>
        <translation>%1 muss Text sein. Setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>exec and auth-provider exclude each other.</source>
        <translation>exec und auth-provider schließen einander aus.</translation>
    </message>
    <message>
        <source>Kubernetes has removed the auth-provider “%1”. Use an exec plugin, such as gke-gcloud-auth-plugin or kubelogin.</source>
        <translation>Kubernetes hat den auth-provider „%1“ entfernt. Verwenden Sie ein exec-Plugin, etwa gke-gcloud-auth-plugin oder kubelogin.</translation>
    </message>
    <message>
        <source>Both %1 and %1-data are set.</source>
        <translation>Sowohl %1 als auch %1-data sind gesetzt.</translation>
    </message>
    <message>
        <source>larger than %1 MiB</source>
        <translation>größer als %1 MiB</translation>
    </message>
    <message>
        <source>cannot create this folder</source>
        <translation>dieser Ordner lässt sich nicht erstellen</translation>
    </message>
    <message>
        <source>not JSON: %1 at byte %2</source>
        <translation>kein JSON: %1 bei Byte %2</translation>
    </message>
    <message>
        <source>not a JSON object</source>
        <translation>kein JSON-Objekt</translation>
    </message>
    <message>
        <source>the value is redacted, and the cluster has none to keep</source>
        <translation>der Wert ist verborgen, und der Cluster hat keinen, der bleiben könnte</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>the !!binary value is not base64</source>
        <translation>der !!binary-Wert ist kein Base64</translation>
    </message>
    <message>
        <source>JSON has no number %1; put it in quotes if it is text</source>
        <translation>JSON kennt die Zahl %1 nicht; setzen Sie sie in Anführungszeichen, wenn es Text ist</translation>
    </message>
    <message>
        <source>the value does not fit its tag !!%1</source>
        <translation>der Wert passt nicht zu seinem Tag !!%1</translation>
    </message>
    <message>
        <source>the alias refers to a value that contains it</source>
        <translation>der Alias verweist auf einen Wert, der ihn enthält</translation>
    </message>
    <message>
        <source>aliases expand to more than %1 MiB</source>
        <translation>Aliase ergeben aufgelöst mehr als %1 MiB</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>a key must be a string, a number or a boolean</source>
        <translation>ein Schlüssel muss ein String, eine Zahl oder ein Wahrheitswert sein</translation>
    </message>
    <message>
        <source>&lt;&lt; takes a map or a list of maps</source>
        <translation>&lt;&lt; erwartet eine Map oder eine Liste von Maps</translation>
    </message>
    <message>
        <source>indent with spaces, not tabs</source>
        <translation>rücken Sie mit Leerzeichen ein, nicht mit Tabs</translation>
    </message>
    <message>
        <source>there is a non-breaking space nearby</source>
        <translation>in der Nähe steht ein geschütztes Leerzeichen</translation>
    </message>
    <message>
        <source>remove the Markdown fence</source>
        <translation>entfernen Sie die Markdown-Codeblock-Markierung</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON kennt keine Kommentare</translation>
    </message>
    <message>
        <source>this looks like a template that was not rendered</source>
        <translation>das sieht nach einem nicht gerenderten Template aus</translation>
    </message>
    <message>
        <source>more text follows the end of the document</source>
        <translation>nach dem Ende des Dokuments folgt weiterer Text</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>control character; is this a text file?</source>
        <translation>Steuerzeichen; ist das eine Textdatei?</translation>
    </message>
    <message>
        <source>not UTF-8; save the file as UTF-8</source>
        <translation>kein UTF-8; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>only a comment may follow ---</source>
        <translation>nach --- darf nur ein Kommentar folgen</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>nicht erreicht</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ok</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>FEHLER</translation>
    </message>
    <message>
        <source>Nothing was changed. To agree in advance, add --yes.</source>
        <translation>Nichts wurde geändert. Um vorab zuzustimmen, geben Sie --yes an.</translation>
    </message>
    <message>
        <source>Make this change?</source>
        <translation>Diese Änderung ausführen?</translation>
    </message>
    <message>
        <source>Several credentials are named “%1”. Give the ID that credentials list shows.</source>
        <translation>Mehrere Zugangsdaten heißen „%1“. Geben Sie die ID an, die credentials list zeigt.</translation>
    </message>
    <message>
        <source>Stowage keeps no credential “%1”.</source>
        <translation>Stowage hat keine Zugangsdaten „%1“.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>ART</translation>
    </message>
    <message>
        <source>STORED</source>
        <translation>ABLAGE</translation>
    </message>
    <message>
        <source>EXPIRES</source>
        <translation>LÄUFT AB</translation>
    </message>
    <message>
        <source>CONNECTIONS</source>
        <translation>VERBINDUNGEN</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Moved to the keychain. To reverse this: stowage-cli credentials restore %1</source>
        <translation>In den Schlüsselbund verschoben. Rückgängig mit: stowage-cli credentials restore %1</translation>
    </message>
    <message>
        <source>The credential is back in its kubeconfig.</source>
        <translation>Die Zugangsdaten sind wieder in ihrer kubeconfig.</translation>
    </message>
    <message>
        <source>Remove it?</source>
        <translation>Entfernen?</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>Entfernt.</translation>
    </message>
    <message>
        <source>%1 is in the keychain. You can delete the file.</source>
        <translation>%1 ist im Schlüsselbund. Sie können die Datei löschen.</translation>
    </message>
    <message>
        <source>An environment variable names this account. Stowage does not keep it.</source>
        <translation>Eine Umgebungsvariable nennt dieses Konto. Stowage speichert es nicht.</translation>
    </message>
    <message>
        <source>Only a token, a certificate or an OIDC login can travel through an exec entry.</source>
        <translation>Nur ein Token, ein Zertifikat oder eine OIDC-Anmeldung lässt sich über einen exec-Eintrag übergeben.</translation>
    </message>
    <message>
        <source>Usage: stowage-cli credentials list | import [--context NAME | GOOGLE_KEY_FILE] | restore NAME | remove NAME | token NAME</source>
        <translation>Aufruf: stowage-cli credentials list | import [--context NAME | GOOGLE_KEY_FILE] | restore NAME | remove NAME | token NAME</translation>
    </message>
    <message>
        <source>%1 on %2 (%3) by %4</source>
        <translation>%1 auf %2 (%3) von %4</translation>
    </message>
    <message>
        <source>From the history: %1, %2</source>
        <translation>Aus dem Verlauf: %1, %2</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>ZEIT</translation>
    </message>
    <message>
        <source>CONNECTION</source>
        <translation>VERBINDUNG</translation>
    </message>
    <message>
        <source>USER</source>
        <translation>BENUTZER</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>ZUSTAND</translation>
    </message>
    <message>
        <source>CHANGES</source>
        <translation>ÄNDERUNGEN</translation>
    </message>
    <message>
        <source>warning: A job on %1 is unfinished (%2).
  To finish it:  stowage-cli finish %3</source>
        <translation>Warnung: Ein Job auf %1 ist nicht abgeschlossen (%2).
  Zum Abschließen:  stowage-cli finish %3</translation>
    </message>
    <message>
        <source>warning: A plan on %1 was interrupted in the middle of a recreation (%2).
  To finish it:  stowage-cli finish %3
  To restore the old object:  stowage-cli undo %3</source>
        <translation>Warnung: Ein Plan auf %1 wurde mitten in einer Neuerstellung unterbrochen (%2).
  Zum Abschließen:  stowage-cli finish %3
  Zum Wiederherstellen des alten Objekts:  stowage-cli undo %3</translation>
    </message>
    <message>
        <source>List objects.</source>
        <translation>Objekte auflisten.</translation>
    </message>
    <message>
        <source>Show what apply would do. Writes nothing.</source>
        <translation>Zeigen, was apply tun würde. Schreibt nichts.</translation>
    </message>
    <message>
        <source>Plan, ask, and carry the plan out.</source>
        <translation>Planen, nachfragen und den Plan ausführen.</translation>
    </message>
    <message>
        <source>Translate between manifests, Ansible and Terraform. Needs no cluster.</source>
        <translation>Zwischen Manifesten, Ansible und Terraform übersetzen. Braucht keinen Cluster.</translation>
    </message>
    <message>
        <source>Say what is wrong with the storage, and why.</source>
        <translation>Sagen, was mit dem Speicher nicht stimmt, und warum.</translation>
    </message>
    <message>
        <source>Run a guided storage job, or list them.</source>
        <translation>Einen geführten Speicher-Job ausführen oder die Jobs auflisten.</translation>
    </message>
    <message>
        <source>List the plans that ran, or show one.</source>
        <translation>Die ausgeführten Pläne auflisten oder einen zeigen.</translation>
    </message>
    <message>
        <source>Reverse a plan; by default the last on this cluster.</source>
        <translation>Einen Plan rückgängig machen; standardmäßig den letzten auf diesem Cluster.</translation>
    </message>
    <message>
        <source>Complete a job or a recreation that was interrupted.</source>
        <translation>Einen unterbrochenen Job oder eine unterbrochene Neuerstellung abschließen.</translation>
    </message>
    <message>
        <source>Try the connection step by step, and say what fails.</source>
        <translation>Die Verbindung Schritt für Schritt testen und sagen, was fehlschlägt.</translation>
    </message>
    <message>
        <source>list, import [GOOGLE_KEY_FILE] (into the keychain), restore NAME, remove NAME or token NAME.</source>
        <translation>list, import [GOOGLE_KEY_FILE] (in den Schlüsselbund), restore NAME, remove NAME oder token NAME.</translation>
    </message>
    <message>
        <source>A file, a folder, or - for standard input. Repeats.</source>
        <translation>Eine Datei, ein Ordner oder - für die Standardeingabe. Wiederholbar.</translation>
    </message>
    <message>
        <source>Read subfolders too.</source>
        <translation>Auch Unterordner lesen.</translation>
    </message>
    <message>
        <source>A variable for Ansible tasks, or @FILE. Repeats.</source>
        <translation>Eine Variable für Ansible-Tasks, oder @FILE. Wiederholbar.</translation>
    </message>
    <message>
        <source>Use the hosts, credential files and plugins that Ansible tasks name.</source>
        <translation>Die Hosts, Dateien mit Zugangsdaten und Plugins verwenden, die Ansible-Tasks nennen.</translation>
    </message>
    <message>
        <source>Leave out what the cluster added, so that the objects can be created again.</source>
        <translation>Weglassen, was der Cluster ergänzt hat, damit sich die Objekte neu erstellen lassen.</translation>
    </message>
    <message>
        <source>Export one file for each object into this folder.</source>
        <translation>Eine Datei pro Objekt in diesen Ordner exportieren.</translation>
    </message>
    <message>
        <source>An OAuth scope for an imported Google key. Repeats.</source>
        <translation>Ein OAuth-Scope für einen importierten Google-Schlüssel. Wiederholbar.</translation>
    </message>
    <message>
        <source>An answer that a job asks for. Repeats.</source>
        <translation>Eine Antwort, nach der ein Job fragt. Wiederholbar.</translation>
    </message>
    <message>
        <source>present (the default), absent or replaced.</source>
        <translation>present (Standard), absent oder replaced.</translation>
    </message>
    <message>
        <source>Apply without asking. Never consents to data loss.</source>
        <translation>Ohne Nachfrage anwenden. Stimmt nie einem Datenverlust zu.</translation>
    </message>
    <message>
        <source>Consent to losing the data of this volume, GKE cluster or pool. Repeats.</source>
        <translation>Dem Verlust der Daten dieses Volumes, GKE-Clusters oder Pools zustimmen. Wiederholbar.</translation>
    </message>
    <message>
        <source>Only objects with these labels.</source>
        <translation>Nur Objekte mit diesen Labels.</translation>
    </message>
    <message>
        <source>Print the values of Secrets.</source>
        <translation>Die Werte von Secrets ausgeben.</translation>
    </message>
    <message>
        <source>Plans and applies changes to Kubernetes, and says first what they do to your data.</source>
        <translation>Plant Änderungen an Kubernetes, wendet sie an und sagt vorher, was sie mit Ihren Daten tun.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>Exit status: 0 success, 1 changes or warnings found, 2 error, 3 no consent and nothing written.</source>
        <translation>Exit-Status: 0 Erfolg, 1 Änderungen oder Warnungen gefunden, 2 Fehler, 3 keine Zustimmung und nichts geschrieben.</translation>
    </message>
    <message>
        <source>Usage: stowage-cli %1 %2</source>
        <translation>Aufruf: stowage-cli %1 %2</translation>
    </message>
    <message>
        <source>%1 -o takes: %2</source>
        <translation>%1 -o akzeptiert: %2</translation>
    </message>
    <message>
        <source>%1 does not take --%2.</source>
        <translation>%1 akzeptiert --%2 nicht.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>One of the commands above, and its arguments.</source>
        <translation>Einer der obigen Befehle und seine Argumente.</translation>
    </message>
    <message>
        <source>text or json. get: table, wide or csv. get, plan and convert: also yaml, command, terraform or ansible.</source>
        <translation>text oder json. get: table, wide oder csv. get, plan und convert: auch yaml, command, terraform oder ansible.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>The tasks bring their own connection:</source>
        <translation>Die Tasks bringen eine eigene Verbindung mit:</translation>
    </message>
    <message>
        <source>Nothing was sent. If you trust these files, add --trust-task-connections.</source>
        <translation>Nichts wurde gesendet. Wenn Sie diesen Dateien vertrauen, geben Sie --trust-task-connections an.</translation>
    </message>
    <message>
        <source>--state takes present, absent or replaced.</source>
        <translation>--state akzeptiert present, absent oder replaced.</translation>
    </message>
    <message>
        <source>It is in namespace %1, but -n says %2.</source>
        <translation>Es liegt im Namespace %1, aber -n nennt %2.</translation>
    </message>
    <message>
        <source>Plan for %1: %2.</source>
        <translation>Plan für %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) cannot run, so nothing was written. The first is %1: %2</source>
        <translation>
            <numerusform>%n Schritt kann nicht laufen, daher wurde nichts geschrieben. Es ist %1: %2</numerusform>
            <numerusform>%n Schritte können nicht laufen, daher wurde nichts geschrieben. Der erste ist %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Type %1 to destroy its data:</source>
        <translation>Geben Sie %1 ein, um die Daten darin zu zerstören:</translation>
    </message>
    <message>
        <source>This plan destroys data, so nothing was written. To consent, add: %1</source>
        <translation>Dieser Plan zerstört Daten, daher wurde nichts geschrieben. Um zuzustimmen, ergänzen Sie: %1</translation>
    </message>
    <message>
        <source>Nothing was written. Add --yes to apply without being asked.</source>
        <translation>Nichts wurde geschrieben. Mit --yes wird ohne Nachfrage angewendet.</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>Name a file or folder with -f, or use -f - for standard input.</source>
        <translation>Nennen Sie mit -f eine Datei oder einen Ordner, oder verwenden Sie -f - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>This can take many minutes. Ctrl+C stops after the current operation; a second one quits, and GKE carries on.</source>
        <translation>Das kann viele Minuten dauern. Strg+C stoppt nach dem laufenden Vorgang; ein zweites beendet das Programm, und GKE macht weiter.</translation>
    </message>
    <message>
        <source>Waiting until %1…</source>
        <translation>Warten, bis %1…</translation>
    </message>
    <message numerus="yes">
        <source>Applied %n change(s).</source>
        <translation>
            <numerusform>%n Änderung angewendet.</numerusform>
            <numerusform>%n Änderungen angewendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>(nicht gesetzt)</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>DESTROYS DATA: %1</source>
        <translation>ZERSTÖRT DATEN: %1</translation>
    </message>
    <message>
        <source>! Invalid</source>
        <translation>! Ungültig</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>note: The server checks this once the earlier steps have run.</source>
        <translation>Hinweis: Der Server prüft dies, sobald die vorigen Schritte gelaufen sind.</translation>
    </message>
    <message>
        <source>%1 unchanged</source>
        <translation>%1 unverändert</translation>
    </message>
    <message>
        <source>%1 to create</source>
        <translation>%1 zu erstellen</translation>
    </message>
    <message>
        <source>%1 to update</source>
        <translation>%1 zu ändern</translation>
    </message>
    <message>
        <source>%1 to replace</source>
        <translation>%1 zu ersetzen</translation>
    </message>
    <message>
        <source>%1 to recreate</source>
        <translation>%1 neu zu erstellen</translation>
    </message>
    <message>
        <source>%1 to delete</source>
        <translation>%1 zu löschen</translation>
    </message>
    <message>
        <source>%1 invalid</source>
        <translation>%1 ungültig</translation>
    </message>
    <message>
        <source>nothing to do</source>
        <translation>nichts zu tun</translation>
    </message>
    <message>
        <source>There are no %1.</source>
        <translation>Es gibt keine %1.</translation>
    </message>
    <message>
        <source>There are no %1 in namespace %2.</source>
        <translation>Es gibt keine %1 im Namespace %2.</translation>
    </message>
    <message>
        <source>A name cannot be combined with -l or -A.</source>
        <translation>Ein Name lässt sich nicht mit -l oder -A kombinieren.</translation>
    </message>
    <message>
        <source>To export, choose a format with -o: %1</source>
        <translation>Wählen Sie zum Exportieren ein Format mit -o: %1</translation>
    </message>
    <message>
        <source>JOB</source>
        <translation>JOB</translation>
    </message>
    <message>
        <source>OF</source>
        <translation>FÜR</translation>
    </message>
    <message>
        <source>WHAT IT DOES</source>
        <translation>WAS ER TUT</translation>
    </message>
    <message>
        <source>%1 takes no name.</source>
        <translation>%1 erwartet keinen Namen.</translation>
    </message>
    <message>
        <source>%1 takes the name of one %2.</source>
        <translation>%1 erwartet den Namen genau eines Objekts der Art %2.</translation>
    </message>
    <message>
        <source>%1 takes objects that are all of one kind, out of: %2</source>
        <translation>%1 erwartet Objekte, die alle von derselben Art sind, und zwar einer von diesen: %2</translation>
    </message>
    <message>
        <source>There is no namespace %1.</source>
        <translation>Es gibt keinen Namespace %1.</translation>
    </message>
    <message>
        <source>The claims of all namespaces are not visible to you, so this is about %1 alone.</source>
        <translation>Sie können nicht die Claims aller Namespaces sehen, daher geht es hier nur um %1.</translation>
    </message>
    <message>
        <source>There is no job “%1”.</source>
        <translation>Es gibt keinen Job „%1“.</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE.</source>
        <translation>--set erwartet KEY=VALUE.</translation>
    </message>
    <message>
        <source>must be serviceaccount or application: Stowage never asks a metadata server</source>
        <translation>muss serviceaccount oder application sein: Stowage fragt nie einen Metadatenserver</translation>
    </message>
    <message>
        <source>is required</source>
        <translation>ist erforderlich</translation>
    </message>
    <message>
        <source>must be v1 or v1beta1</source>
        <translation>muss v1 oder v1beta1 sein</translation>
    </message>
    <message>
        <source>cannot be combined with definition</source>
        <translation>lässt sich nicht mit definition kombinieren</translation>
    </message>
    <message>
        <source>Stowage downloads nothing. Save the file, and name its path</source>
        <translation>Stowage lädt nichts herunter. Speichern Sie die Datei und nennen Sie ihren Pfad</translation>
    </message>
    <message>
        <source>must be strategic-merge or merge</source>
        <translation>muss strategic-merge oder merge sein</translation>
    </message>
    <message>
        <source>must be yes or no</source>
        <translation>muss yes oder no sein</translation>
    </message>
    <message>
        <source>must be text</source>
        <translation>muss Text sein</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>muss eine Liste sein</translation>
    </message>
    <message>
        <source>must be a map</source>
        <translation>muss eine Map sein</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>differs from %1</source>
        <translation>weicht von %1 ab</translation>
    </message>
    <message>
        <source>Stowage does not take this option.</source>
        <translation>Stowage unterstützt diese Option nicht.</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>muss einer dieser Werte sein: %1</translation>
    </message>
    <message>
        <source>task “%1”</source>
        <translation>Task „%1“</translation>
    </message>
    <message>
        <source>expected one map of variables, not encrypted</source>
        <translation>erwartet wurde eine einzelne, unverschlüsselte Map von Variablen</translation>
    </message>
    <message>
        <source>expected a list of tasks</source>
        <translation>erwartet wurde eine Liste von Tasks</translation>
    </message>
    <message>
        <source>expected a task</source>
        <translation>erwartet wurde ein Task</translation>
    </message>
    <message>
        <source>include_vars may have changed “%1”. Give it with -e</source>
        <translation>include_vars kann „%1“ geändert haben. Geben Sie den Wert mit -e an</translation>
    </message>
    <message>
        <source>“%1” is the result of a task, which only Ansible knows</source>
        <translation>„%1“ ist das Ergebnis eines Tasks, das nur Ansible kennt</translation>
    </message>
    <message>
        <source>“%1” comes from the task “%2”, which only Ansible can evaluate. Give it with -e</source>
        <translation>„%1“ stammt aus dem Task „%2“, den nur Ansible auswerten kann. Geben Sie den Wert mit -e an</translation>
    </message>
    <message>
        <source>write its options as a map, not as key=value</source>
        <translation>schreiben Sie seine Optionen als Map, nicht als key=value</translation>
    </message>
    <message>
        <source>Skipped in %1, because only Ansible can run them: %2</source>
        <translation>In %1 übersprungen, weil nur Ansible sie ausführen kann: %2</translation>
    </message>
    <message>
        <source>Stowage cannot evaluate “%1”: it resolves only plain references to variables</source>
        <translation>Stowage kann „%1“ nicht auswerten: Es löst nur einfache Verweise auf Variablen auf</translation>
    </message>
    <message>
        <source>a value is encrypted with Ansible Vault, which Stowage cannot read</source>
        <translation>ein Wert ist mit Ansible Vault verschlüsselt, was Stowage nicht lesen kann</translation>
    </message>
    <message>
        <source>“%1” is not text, so it cannot stand inside a text</source>
        <translation>„%1“ ist kein Text und kann daher nicht in einem Text stehen</translation>
    </message>
    <message>
        <source>“%1” refers to itself, or expands to too much</source>
        <translation>„%1“ verweist auf sich selbst oder wird aufgelöst zu groß</translation>
    </message>
    <message>
        <source>“%1” has no value. Set it in vars, or with -e NAME=VALUE</source>
        <translation>„%1“ hat keinen Wert. Setzen Sie ihn in vars oder mit -e NAME=VALUE</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>%1 is left out, because the module cannot create an Autopilot cluster.</source>
        <translation>%1 wird ausgelassen, weil das Modul keinen Autopilot-Cluster erstellen kann.</translation>
    </message>
    <message>
        <source>The module creates and deletes, but cannot make most changes to %1.</source>
        <translation>Das Modul erstellt und löscht, kann aber die meisten Änderungen an %1 nicht ausführen.</translation>
    </message>
    <message>
        <source>%1 is left out, because it is to be deleted.</source>
        <translation>%1 wird ausgelassen, weil es gelöscht werden soll.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>The secret values of %1 are left out.</source>
        <translation>Die geheimen Werte von %1 werden ausgelassen.</translation>
    </message>
    <message>
        <source>it exists already, so nothing was written</source>
        <translation>existiert bereits, daher wurde nichts geschrieben</translation>
    </message>
    <message>
        <source>These settings of %1 are not exported: %2</source>
        <translation>Diese Einstellungen von %1 werden nicht exportiert: %2</translation>
    </message>
    <message>
        <source>cannot read this folder</source>
        <translation>dieser Ordner lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>expected an object with apiVersion and kind</source>
        <translation>erwartet wurde ein Objekt mit apiVersion und kind</translation>
    </message>
    <message>
        <source>This is no manifest, which has apiVersion and kind, and no Ansible playbook or task file, which is a list. A file of Ansible variables goes with -e @FILE.</source>
        <translation>Das ist weder ein Manifest (mit apiVersion und kind) noch ein Playbook oder eine Task-Datei von Ansible (eine Liste). Eine Datei mit Ansible-Variablen geben Sie mit -e @FILE an.</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>%1 ist erforderlich</translation>
    </message>
    <message>
        <source>%1 must be text; put it in quotes</source>
        <translation>%1 muss Text sein; setzen Sie den Wert in Anführungszeichen</translation>
    </message>
    <message>
        <source>There are no objects in the input.</source>
        <translation>Die Eingabe enthält keine Objekte.</translation>
    </message>
    <message>
        <source>These subfolders were not read: %1</source>
        <translation>Diese Unterordner wurden nicht gelesen: %1</translation>
    </message>
    <message>
        <source>Stowage reads state files of version 4, and version 1 of what “terraform show -json” prints.</source>
        <translation>Stowage liest State-Dateien der Version 4 und Version 1 der Ausgabe von „terraform show -json“.</translation>
    </message>
    <message>
        <source>%1 is known only after Terraform has applied this plan.</source>
        <translation>%1 ist erst bekannt, wenn Terraform diesen Plan angewendet hat.</translation>
    </message>
    <message>
        <source>Skipped, because they are not volumes, claims or classes: %1</source>
        <translation>Übersprungen, weil es keine Volumes, Claims oder Klassen sind: %1</translation>
    </message>
    <message>
        <source>This is a saved Terraform plan. Run “terraform show -json FILE &gt; plan.json”, and give Stowage plan.json.</source>
        <translation>Das ist ein gespeicherter Terraform-Plan. Führen Sie „terraform show -json FILE &gt; plan.json“ aus und geben Sie Stowage plan.json.</translation>
    </message>
    <message>
        <source>This is Terraform configuration, which only Terraform can evaluate. In its folder, run “terraform plan -out=plan &amp;&amp; terraform show -json plan &gt; plan.json”, and give Stowage plan.json.</source>
        <translation>Das ist Terraform-Konfiguration, die nur Terraform auswerten kann. Führen Sie in ihrem Ordner „terraform plan -out=plan &amp;&amp; terraform show -json plan &gt; plan.json“ aus und geben Sie Stowage plan.json.</translation>
    </message>
    <message>
        <source>%1 is a manifest, because %2 cannot hold %3.</source>
        <translation>%1 ist ein Manifest, weil sich %3 in %2 nicht abbilden lässt.</translation>
    </message>
    <message>
        <source>An import cannot see the kubernetes.io keys of %1. To change one, take it out of ignore_changes.</source>
        <translation>Ein Import sieht die kubernetes.io-Schlüssel von %1 nicht. Um einen zu ändern, nehmen Sie ihn aus ignore_changes.</translation>
    </message>
    <message>
        <source>The provider cannot send the empty class of %1. If it creates this claim, the default class applies.</source>
        <translation>Der Provider kann die leere Klasse von %1 nicht senden. Wenn er diesen Claim erstellt, gilt die Standardklasse.</translation>
    </message>
    <message>
        <source>You can close this page and return to Stowage.</source>
        <translation>Sie können diese Seite schließen und zu Stowage zurückkehren.</translation>
    </message>
    <message>
        <source>this is not the JSON file of an OAuth client of type “Desktop app”</source>
        <translation>das ist nicht die JSON-Datei eines OAuth-Clients vom Typ „Desktop-App“</translation>
    </message>
    <message>
        <source>Google refused the sign-in: %1</source>
        <translation>Google hat die Anmeldung abgelehnt: %1</translation>
    </message>
    <message>
        <source>private_key is not an unencrypted RSA key in PEM form</source>
        <translation>private_key ist kein unverschlüsselter RSA-Schlüssel im PEM-Format</translation>
    </message>
    <message>
        <source>this is not a Google credential: it has no type</source>
        <translation>das sind keine Google-Zugangsdaten: type fehlt</translation>
    </message>
    <message>
        <source>Stowage cannot use credentials of type %1</source>
        <translation>Stowage kann Zugangsdaten vom Typ %1 nicht verwenden</translation>
    </message>
    <message>
        <source>%1 is not one of Google&apos;s addresses, so nothing is sent there</source>
        <translation>%1 ist keine Adresse von Google, daher wird nichts dorthin gesendet</translation>
    </message>
    <message>
        <source>Google service account</source>
        <translation>Google-Dienstkonto</translation>
    </message>
    <message>
        <source>Google user</source>
        <translation>Google-Benutzer</translation>
    </message>
    <message>
        <source>Google service account, impersonated</source>
        <translation>Google-Dienstkonto, per Impersonation</translation>
    </message>
    <message>
        <source>Google access token</source>
        <translation>Google-Zugriffstoken</translation>
    </message>
    <message>
        <source>The service account&apos;s key cannot sign.</source>
        <translation>Mit dem Schlüssel des Dienstkontos lässt sich nicht signieren.</translation>
    </message>
    <message>
        <source>Google&apos;s sign-in service answers with HTTP status %1.</source>
        <translation>Googles Anmeldedienst antwortet mit HTTP-Status %1.</translation>
    </message>
    <message>
        <source>The key or login has expired or was revoked, or this computer&apos;s clock is wrong. Add the account again with new credentials.</source>
        <translation>Der Schlüssel oder die Anmeldung ist abgelaufen oder wurde widerrufen, oder die Uhr dieses Computers geht falsch. Fügen Sie das Konto mit neuen Zugangsdaten erneut hinzu.</translation>
    </message>
    <message>
        <source>Google&apos;s answer holds no access token.</source>
        <translation>Googles Antwort enthält kein Zugriffstoken.</translation>
    </message>
    <message>
        <source>The answer is not from Google&apos;s API (HTTP status %1).</source>
        <translation>Die Antwort stammt nicht von Googles API (HTTP-Status %1).</translation>
    </message>
    <message>
        <source>Enable %1 for project %2, in the Google Cloud console under APIs &amp; Services. It can take a few minutes to come into force.</source>
        <translation>Aktivieren Sie %1 für das Projekt %2, in der Google Cloud Console unter „APIs und Dienste“. Es kann einige Minuten dauern, bis das wirkt.</translation>
    </message>
    <message>
        <source>The account needs roles/serviceusage.serviceUsageConsumer on its quota project %1, or another project in GOOGLE_CLOUD_QUOTA_PROJECT.</source>
        <translation>Das Konto braucht roles/serviceusage.serviceUsageConsumer in seinem Kontingentprojekt %1, oder ein anderes Projekt in GOOGLE_CLOUD_QUOTA_PROJECT.</translation>
    </message>
    <message>
        <source>Ask for more quota in the Google Cloud console under IAM &amp; Admin, Quotas; or use less, or try later.</source>
        <translation>Beantragen Sie in der Google Cloud Console unter „IAM und Verwaltung“, „Kontingente“ ein höheres Kontingent; oder verbrauchen Sie weniger, oder versuchen Sie es später.</translation>
    </message>
    <message>
        <source>Check the project&apos;s ID, and ask its owner for a role with that permission. Managing clusters takes roles/container.admin and roles/iam.serviceAccountUser.</source>
        <translation>Prüfen Sie die ID des Projekts und bitten Sie seinen Inhaber um eine Rolle mit dieser Berechtigung. Zum Verwalten von Clustern sind roles/container.admin und roles/iam.serviceAccountUser nötig.</translation>
    </message>
    <message>
        <source>The list %1 does not end.</source>
        <translation>Die Liste %1 endet nicht.</translation>
    </message>
    <message>
        <source>must be up to %1 lowercase letters, digits and hyphens, starting with a letter and not ending in a hyphen</source>
        <translation>muss aus bis zu %1 Kleinbuchstaben, Ziffern und Bindestrichen bestehen, mit einem Buchstaben beginnen und darf nicht mit einem Bindestrich enden</translation>
    </message>
    <message>
        <source>must be a whole number, 0 or more</source>
        <translation>muss eine ganze Zahl ab 0 sein</translation>
    </message>
    <message>
        <source>cannot be combined with preemptible</source>
        <translation>lässt sich nicht mit preemptible kombinieren</translation>
    </message>
    <message>
        <source>each needs an effect: NO_SCHEDULE, PREFER_NO_SCHEDULE or NO_EXECUTE</source>
        <translation>jeder braucht einen Effekt: NO_SCHEDULE, PREFER_NO_SCHEDULE oder NO_EXECUTE</translation>
    </message>
    <message>
        <source>must be at least 10</source>
        <translation>muss mindestens 10 sein</translation>
    </message>
    <message>
        <source>must not be less than the minimum</source>
        <translation>darf nicht kleiner als das Minimum sein</translation>
    </message>
    <message>
        <source>must be the ID of a project, such as acme-shop</source>
        <translation>muss die ID eines Projekts sein, etwa acme-shop</translation>
    </message>
    <message>
        <source>must be a region or a zone, such as us-central1 or us-central1-a</source>
        <translation>muss eine Region oder Zone sein, etwa us-central1 oder us-central1-a</translation>
    </message>
    <message>
        <source>an Autopilot cluster needs a region, not a zone</source>
        <translation>ein Autopilot-Cluster braucht eine Region, keine Zone</translation>
    </message>
    <message>
        <source>a Standard cluster needs at least one node pool</source>
        <translation>ein Standard-Cluster braucht mindestens einen Node-Pool</translation>
    </message>
    <message>
        <source>cannot be combined with ipAllocationPolicy.clusterIpv4CidrBlock</source>
        <translation>lässt sich nicht mit ipAllocationPolicy.clusterIpv4CidrBlock kombinieren</translation>
    </message>
    <message>
        <source>the key “%1” must be lowercase letters, digits, _ and -, starting with a letter</source>
        <translation>der Schlüssel „%1“ muss aus Kleinbuchstaben, Ziffern, _ und - bestehen und mit einem Buchstaben beginnen</translation>
    </message>
    <message>
        <source>must be different zones of %1</source>
        <translation>müssen verschiedene Zonen von %1 sein</translation>
    </message>
    <message>
        <source>another pool has this name</source>
        <translation>ein anderer Pool hat diesen Namen</translation>
    </message>
    <message>
        <source>The address “%1” must start with https://</source>
        <translation>Die Adresse „%1“ muss mit https:// beginnen</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Node</numerusform>
            <numerusform>%n Nodes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 per zone, %2 in total</source>
        <translation>%1 pro Zone, %2 insgesamt</translation>
    </message>
    <message>
        <source>%1, autoscaling up to %2</source>
        <translation>%1, Autoscaling bis %2</translation>
    </message>
    <message>
        <source>“%1” is not a version number in quotes, so it stays at %2.</source>
        <translation>„%1“ ist keine Versionsnummer in Anführungszeichen, daher bleibt es bei %2.</translation>
    </message>
    <message>
        <source>It stays at %1, which is newer than %2: Stowage never downgrades.</source>
        <translation>Es bleibt bei %1, was neuer als %2 ist: Stowage führt nie ein Downgrade aus.</translation>
    </message>
    <message>
        <source>is fixed at creation, and Stowage never recreates a cluster or pool by itself</source>
        <translation>steht seit dem Erstellen fest, und Stowage erstellt einen Cluster oder Pool nie von sich aus neu</translation>
    </message>
    <message>
        <source>is not a field that Stowage can change after creation</source>
        <translation>ist kein Feld, das Stowage nach dem Erstellen ändern kann</translation>
    </message>
    <message>
        <source>can be changed, but not unset</source>
        <translation>lässt sich ändern, aber nicht entfernen</translation>
    </message>
    <message>
        <source>%1 has changed in the meantime. Plan again to see the present state.</source>
        <translation>%1 hat sich inzwischen geändert. Planen Sie neu, um den aktuellen Zustand zu sehen.</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <translation>Existiert nicht.</translation>
    </message>
    <message>
        <source>It was deleted, and another one has its name now.</source>
        <translation>Er wurde gelöscht, und ein anderer trägt jetzt seinen Namen.</translation>
    </message>
    <message>
        <source>It exists already.</source>
        <translation>Existiert bereits.</translation>
    </message>
    <message>
        <source>Waiting for another operation to end: %1</source>
        <translation>Warten auf das Ende eines anderen Vorgangs: %1</translation>
    </message>
    <message>
        <source>It does not exist at the moment.</source>
        <translation>Existiert derzeit nicht.</translation>
    </message>
    <message>
        <source>Its status is %1 at the moment.</source>
        <translation>Der Status ist derzeit %1.</translation>
    </message>
    <message>
        <source>Google Cloud</source>
        <translation>Google Cloud</translation>
    </message>
    <message>
        <source>GKE at %1</source>
        <translation>GKE unter %1</translation>
    </message>
    <message>
        <source>Deleting pool %1 deletes its nodes, with their boot disks and local SSDs. Their pods are evicted.</source>
        <translation>Das Löschen des Pools %1 löscht seine Nodes samt Boot-Datenträgern und lokalen SSDs. Ihre Pods werden verdrängt.</translation>
    </message>
    <message>
        <source>This can remove or replace nodes of pool %1, which erases their local SSDs.</source>
        <translation>Das kann Nodes des Pools %1 entfernen oder ersetzen, was ihre lokalen SSDs löscht.</translation>
    </message>
    <message>
        <source>GKE replaces the nodes of %1 one by one, and restarts their pods.</source>
        <translation>GKE ersetzt die Nodes von %1 nacheinander und startet ihre Pods neu.</translation>
    </message>
    <message>
        <source>The autoscaler may change the size of %1 again.</source>
        <translation>Der Autoscaler kann die Größe von %1 wieder ändern.</translation>
    </message>
    <message>
        <source>Pool %1 (%2): %3.</source>
        <translation>Pool %1 (%2): %3.</translation>
    </message>
    <message>
        <source>An upgrade cannot be undone. The Kubernetes API of a zonal cluster is away while it lasts.</source>
        <translation>Ein Upgrade lässt sich nicht rückgängig machen. Die Kubernetes-API eines zonalen Clusters ist währenddessen nicht erreichbar.</translation>
    </message>
    <message>
        <source>An upgrade cannot be undone.</source>
        <translation>Ein Upgrade lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>GKE upgrades a control plane by one minor version at a time.</source>
        <translation>GKE aktualisiert eine Control Plane immer nur um eine Minor-Version.</translation>
    </message>
    <message>
        <source>GKE does not offer %1 here. It offers: %2</source>
        <translation>GKE bietet %1 hier nicht an. Angeboten werden: %2</translation>
    </message>
    <message>
        <source>Its cluster does not exist.</source>
        <translation>Sein Cluster existiert nicht.</translation>
    </message>
    <message>
        <source>There is no cluster %1 in %2, but there is one in %3.</source>
        <translation>Es gibt keinen Cluster %1 in %2, aber einen in %3.</translation>
    </message>
    <message>
        <source>It is being deleted.</source>
        <translation>Wird gerade gelöscht.</translation>
    </message>
    <message>
        <source>It exists, but GKE reports it as failed. Delete it and create it again.</source>
        <translation>Er existiert, aber GKE meldet ihn als fehlgeschlagen. Löschen Sie ihn und erstellen Sie ihn neu.</translation>
    </message>
    <message>
        <source>GKE is still creating it.</source>
        <translation>GKE erstellt ihn noch.</translation>
    </message>
    <message>
        <source>nodes cannot be newer than their control plane, %1</source>
        <translation>Nodes können nicht neuer sein als ihre Control Plane, %1</translation>
    </message>
    <message>
        <source>This plan deletes its cluster.</source>
        <translation>Dieser Plan löscht seinen Cluster.</translation>
    </message>
    <message>
        <source>This pool is ignored: Autopilot manages the nodes itself.</source>
        <translation>Dieser Pool wird ignoriert: Autopilot verwaltet die Nodes selbst.</translation>
    </message>
    <message>
        <source>unknown field.</source>
        <translation>unbekanntes Feld.</translation>
    </message>
    <message>
        <source>must be text; put it in quotes</source>
        <translation>muss Text sein; setzen Sie den Wert in Anführungszeichen</translation>
    </message>
    <message>
        <source>must be Cluster or NodePool</source>
        <translation>muss Cluster oder NodePool sein</translation>
    </message>
    <message>
        <source>A GKE cluster or pool can be present or absent, but not replaced.</source>
        <translation>Ein GKE-Cluster oder -Pool kann vorhanden (present) oder nicht vorhanden (absent) sein, aber nicht ersetzt (replaced).</translation>
    </message>
    <message>
        <source>differs from metadata.name</source>
        <translation>weicht von metadata.name ab</translation>
    </message>
    <message>
        <source>cannot be combined with nodeConfig or initialNodeCount</source>
        <translation>lässt sich nicht mit nodeConfig oder initialNodeCount kombinieren</translation>
    </message>
    <message>
        <source>differs from metadata.location</source>
        <translation>weicht von metadata.location ab</translation>
    </message>
    <message>
        <source>The user name and password of masterAuth are left out: GKE has refused them since 1.19.</source>
        <translation>Benutzername und Passwort von masterAuth werden ausgelassen: GKE lehnt sie seit 1.19 ab.</translation>
    </message>
    <message>
        <source>%1 ended with GKE 1.15, so %1/kubernetes takes its place.</source>
        <translation>%1 endete mit GKE 1.15, daher tritt %1/kubernetes an seine Stelle.</translation>
    </message>
    <message>
        <source>It is to be both present and absent. Apply the two separately.</source>
        <translation>Er soll zugleich vorhanden und nicht vorhanden sein. Wenden Sie beides getrennt an.</translation>
    </message>
    <message>
        <source>two pools are named %1</source>
        <translation>zwei Pools heißen %1</translation>
    </message>
    <message>
        <source>unknown field</source>
        <translation>unbekanntes Feld</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>erwartet: %1</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not the list that we asked for: %1</source>
        <translation>Die Antwort des Servers ist nicht die angeforderte Liste: %1</translation>
    </message>
    <message>
        <source>The server does not accept these credentials. They may have expired.</source>
        <translation>Der Server akzeptiert diese Zugangsdaten nicht. Vielleicht sind sie abgelaufen.</translation>
    </message>
    <message>
        <source>The server answered %1 with HTTP status %2.</source>
        <translation>Der Server hat %1 mit HTTP-Status %2 beantwortet.</translation>
    </message>
    <message>
        <source>The server&apos;s answer</source>
        <translation>Die Antwort des Servers</translation>
    </message>
    <message>
        <source>The server has no kind “%1”.</source>
        <translation>Der Server kennt keine Art „%1“.</translation>
    </message>
    <message>
        <source>The API %1 is not answering.</source>
        <translation>Die API %1 antwortet nicht.</translation>
    </message>
    <message>
        <source>The server has no %1 in %2. It has one in %3.</source>
        <translation>Der Server kennt %1 nicht in %2, aber in %3.</translation>
    </message>
    <message>
        <source>The server has no kind %1 in %2.</source>
        <translation>Der Server kennt keine Art %1 in %2.</translation>
    </message>
    <message>
        <source>%1 answers, but not like a Kubernetes API server.</source>
        <translation>%1 antwortet, aber nicht wie ein Kubernetes-API-Server.</translation>
    </message>
    <message>
        <source>The cached list of kinds is damaged.</source>
        <translation>Die zwischengespeicherte Liste der Arten ist beschädigt.</translation>
    </message>
    <message>
        <source>The columns have changed.</source>
        <translation>Die Spalten haben sich geändert.</translation>
    </message>
    <message numerus="yes">
        <source>Gave up after %n minute(s) of waiting until %1.</source>
        <translation>
            <numerusform>Nach %n Minute aufgegeben, darauf zu warten, dass %1.</numerusform>
            <numerusform>Nach %n Minuten aufgegeben, darauf zu warten, dass %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The server has not accepted its names after a minute.</source>
        <translation>Der Server hat die Namen nach einer Minute noch nicht akzeptiert.</translation>
    </message>
    <message>
        <source>is not a valid name</source>
        <translation>ist kein gültiger Name</translation>
    </message>
    <message>
        <source>%1 is given more than once. The last one counts.</source>
        <translation>%1 ist mehrfach angegeben. Die letzte Angabe gilt.</translation>
    </message>
    <message>
        <source>It no longer exists.</source>
        <translation>Existiert nicht mehr.</translation>
    </message>
    <message>
        <source>The old object is still being deleted. Try again when it is gone.</source>
        <translation>Das alte Objekt wird noch gelöscht. Versuchen Sie es erneut, wenn es entfernt ist.</translation>
    </message>
    <message>
        <source>an object of this name already exists</source>
        <translation>ein Objekt dieses Namens existiert bereits</translation>
    </message>
    <message>
        <source>It was deleted, and another object now has its name.</source>
        <translation>Es wurde gelöscht, und ein anderes Objekt trägt jetzt seinen Namen.</translation>
    </message>
    <message>
        <source>fixed at creation, so it cannot change</source>
        <translation>steht seit dem Erstellen fest und lässt sich nicht ändern</translation>
    </message>
    <message>
        <source>someone else has changed this in the meantime</source>
        <translation>jemand anderes hat dies inzwischen geändert</translation>
    </message>
    <message>
        <source>%1 has changed since it was created, and that goes too: %2</source>
        <translation>%1 wurde seit dem Erstellen geändert, und auch das geht verloren: %2</translation>
    </message>
    <message>
        <source>%1 is already being deleted.</source>
        <translation>%1 wird bereits gelöscht.</translation>
    </message>
    <message>
        <source>%1 is already being deleted, and waits for %2.</source>
        <translation>%1 wird bereits gelöscht und wartet auf %2.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>The server warns about %1: %2</source>
        <translation>Der Server warnt zu %1: %2</translation>
    </message>
    <message>
        <source>Overwrites %1 of %2, which was last set by hand in Stowage (the manager “%3”).</source>
        <translation>Überschreibt %1 von %2, das zuletzt von Hand in Stowage gesetzt wurde (Manager „%3“).</translation>
    </message>
    <message>
        <source>Takes over %1 of %2 from the manager “%3”, which may change it back.</source>
        <translation>Übernimmt %1 von %2 vom Manager „%3“, der es zurückändern kann.</translation>
    </message>
    <message>
        <source>%1 cannot go yet, and the plan will wait for it. %2</source>
        <translation>%1 lässt sich noch nicht entfernen, und der Plan wartet darauf. %2</translation>
    </message>
    <message>
        <source>It cannot change in place.</source>
        <translation>Es lässt sich nicht direkt ändern.</translation>
    </message>
    <message>
        <source>%1 keeps %2, which kubectl applied earlier and this manifest does not name. The state “replaced” removes such fields.</source>
        <translation>%1 behält %2, was kubectl früher angewendet hat und dieses Manifest nicht nennt. Der Zustand „Ersetzt“ (replaced) entfernt solche Felder.</translation>
    </message>
    <message>
        <source>&lt;redacted, different&gt;</source>
        <translation>&lt;verborgen, abweichend&gt;</translation>
    </message>
    <message>
        <source>This copies the definition, and none of the data.</source>
        <translation>Das kopiert die Definition, aber keine Daten.</translation>
    </message>
    <message>
        <source>deprecated</source>
        <translation>abgekündigt</translation>
    </message>
    <message>
        <source>migrated to CSI</source>
        <translation>zu CSI migriert</translation>
    </message>
    <message>
        <source>driver removed</source>
        <translation>Treiber entfernt</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Its successor is %1.</source>
        <translation>Der Nachfolger ist %1.</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>installiert</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Add item</source>
        <translation>Element hinzufügen</translation>
    </message>
    <message>
        <source>Add entry…</source>
        <translation>Eintrag hinzufügen…</translation>
    </message>
    <message>
        <source>Add field…</source>
        <translation>Feld hinzufügen…</translation>
    </message>
    <message>
        <source>Open this %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meinen Wert behalten</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Cluster-Wert nehmen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Edit as several lines…</source>
        <translation>Mehrzeilig bearbeiten…</translation>
    </message>
    <message>
        <source>Edit as YAML…</source>
        <translation>Als YAML bearbeiten…</translation>
    </message>
    <message>
        <source>Load from a file…</source>
        <translation>Aus Datei laden…</translation>
    </message>
    <message>
        <source>Set to empty</source>
        <translation>Auf leer setzen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Recreate</source>
        <translation>Neu erstellen</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Klonen</translation>
    </message>
    <message>
        <source>Copy value</source>
        <translation>Wert kopieren</translation>
    </message>
    <message>
        <source>Copy path</source>
        <translation>Pfad kopieren</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n Byte</numerusform>
            <numerusform>%n Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, decimal %2</source>
        <translation>%1, dezimal %2</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>binär</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>not set: %1</source>
        <translation>nicht gesetzt: %1</translation>
    </message>
    <message>
        <source>required</source>
        <translation>erforderlich</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>an object must be a map of fields</source>
        <translation>ein Objekt muss eine Map von Feldern sein</translation>
    </message>
    <message>
        <source>%1 must stay %2</source>
        <translation>%1 muss %2 bleiben</translation>
    </message>
    <message>
        <source>%1 has no hidden value. To move one, change this back and reveal the secrets first</source>
        <translation>%1 hat keinen verborgenen Wert. Um einen zu verschieben, nehmen Sie dies zurück und decken Sie zuerst die geheimen Werte auf</translation>
    </message>
    <message>
        <source>Creating…</source>
        <translation>Wird erstellt…</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Wird geändert…</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Wird gelöscht…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>Beeinträchtigt</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilot</translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>Größe unbekannt</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>nur lesen</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Node pool</source>
        <translation>Node-Pool</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation>Control Plane</translation>
    </message>
    <message>
        <source>Release channel</source>
        <translation>Release-Kanal</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Pod range</source>
        <translation>Pod-Bereich</translation>
    </message>
    <message>
        <source>Service range</source>
        <translation>Service-Bereich</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Läuft ab</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Conditions</translation>
    </message>
    <message>
        <source>GKE&apos;s default</source>
        <translation>Standard von GKE</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Grundlagen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Google manages the nodes; otherwise Standard</source>
        <translation>Google verwaltet die Nodes; sonst Standard</translation>
    </message>
    <message>
        <source>Region or zone</source>
        <translation>Region oder Zone</translation>
    </message>
    <message>
        <source>Node zones</source>
        <translation>Node-Zonen</translation>
    </message>
    <message>
        <source>Its zone, or three of its region</source>
        <translation>Seine Zone oder drei seiner Region</translation>
    </message>
    <message>
        <source>The channel&apos;s default</source>
        <translation>Standard des Kanals</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Subnetwork</source>
        <translation>Subnetz</translation>
    </message>
    <message>
        <source>10.4.0.0/14, or a size such as /14</source>
        <translation>10.4.0.0/14 oder eine Größe wie /14</translation>
    </message>
    <message>
        <source>Private nodes</source>
        <translation>Private Nodes</translation>
    </message>
    <message>
        <source>No public addresses</source>
        <translation>Keine öffentlichen Adressen</translation>
    </message>
    <message>
        <source>Private endpoint</source>
        <translation>Privater Endpunkt</translation>
    </message>
    <message>
        <source>The API server answers only inside the network</source>
        <translation>Der API-Server antwortet nur im Netzwerk</translation>
    </message>
    <message>
        <source>Authorised networks</source>
        <translation>Autorisierte Netze</translation>
    </message>
    <message>
        <source>Any address; or 203.0.113.0/24, …</source>
        <translation>Jede Adresse; oder 203.0.113.0/24, …</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Logging</source>
        <translation>Logging</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Monitoring</translation>
    </message>
    <message>
        <source>Workload Identity pool</source>
        <translation>Workload-Identity-Pool</translation>
    </message>
    <message>
        <source>Off, except in Autopilot</source>
        <translation>Aus, außer bei Autopilot</translation>
    </message>
    <message>
        <source>HTTP load balancing</source>
        <translation>HTTP-Load-Balancing</translation>
    </message>
    <message>
        <source>Pod autoscaling</source>
        <translation>Pod-Autoscaling</translation>
    </message>
    <message>
        <source>Persistent Disk driver</source>
        <translation>Persistent-Disk-Treiber</translation>
    </message>
    <message>
        <source>Filestore driver</source>
        <translation>Filestore-Treiber</translation>
    </message>
    <message>
        <source>Cloud Storage FUSE driver</source>
        <translation>Cloud-Storage-FUSE-Treiber</translation>
    </message>
    <message>
        <source>Pool name</source>
        <translation>Poolname</translation>
    </message>
    <message>
        <source>Nodes per zone</source>
        <translation>Nodes pro Zone</translation>
    </message>
    <message>
        <source>Autoscaling</source>
        <translation>Autoscaling</translation>
    </message>
    <message>
        <source>Fewest per zone</source>
        <translation>Minimum pro Zone</translation>
    </message>
    <message>
        <source>Most per zone</source>
        <translation>Maximum pro Zone</translation>
    </message>
    <message>
        <source>Machine type</source>
        <translation>Maschinentyp</translation>
    </message>
    <message>
        <source>Disk size in GB</source>
        <translation>Datenträger in GB</translation>
    </message>
    <message>
        <source>Disk type</source>
        <translation>Datenträgertyp</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Local SSDs</source>
        <translation>Lokale SSDs</translation>
    </message>
    <message>
        <source>Spot machines</source>
        <translation>Spot-Maschinen</translation>
    </message>
    <message>
        <source>Preemptible machines</source>
        <translation>Preemptible-Maschinen</translation>
    </message>
    <message>
        <source>Service account</source>
        <translation>Dienstkonto</translation>
    </message>
    <message>
        <source>Compute Engine&apos;s default</source>
        <translation>Standard von Compute Engine</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>Scopes</translation>
    </message>
    <message>
        <source>The same as gcloud&apos;s</source>
        <translation>Wie bei gcloud</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Node labels</source>
        <translation>Node-Labels</translation>
    </message>
    <message>
        <source>Network tags</source>
        <translation>Netzwerk-Tags</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>Taints</translation>
    </message>
    <message>
        <source>%1 of pool “%2”: %3</source>
        <translation>%1 des Pools „%2“: %3</translation>
    </message>
    <message>
        <source>The workloads that use it</source>
        <translation>Die Workloads, die ihn verwenden</translation>
    </message>
    <message>
        <source>As its kubelet reports it</source>
        <translation>Laut seinem Kubelet</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Claim</translation>
    </message>
    <message>
        <source>attention</source>
        <translation>Achtung</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>no pod</source>
        <translation>kein Pod</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>existiert nicht</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Keine Klasse</translation>
    </message>
    <message>
        <source>no class of this name</source>
        <translation>keine Klasse dieses Namens</translation>
    </message>
    <message>
        <source>not visible to you</source>
        <translation>für Sie nicht sichtbar</translation>
    </message>
    <message>
        <source>static</source>
        <translation>statisch</translation>
    </message>
    <message>
        <source>expandable</source>
        <translation>erweiterbar</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Snapshot</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>not ready</source>
        <translation>nicht bereit</translation>
    </message>
    <message>
        <source>Attached</source>
        <translation>Angehängt</translation>
    </message>
    <message>
        <source>Attaching</source>
        <translation>Wird angehängt</translation>
    </message>
    <message>
        <source>node is dead</source>
        <translation>Node ausgefallen</translation>
    </message>
    <message>
        <source>Without a claim</source>
        <translation>Ohne Claim</translation>
    </message>
    <message numerus="yes">
        <source>%n volume(s)</source>
        <translation>
            <numerusform>%n Volume</numerusform>
            <numerusform>%n Volumes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n claim(s)</source>
        <translation>
            <numerusform>%n Claim</numerusform>
            <numerusform>%n Claims</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 needing attention</source>
        <translation>%1 mit Handlungsbedarf</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>no workload</source>
        <translation>kein Workload</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Cluster overview</source>
        <translation>Cluster-Übersicht</translation>
    </message>
    <message>
        <source>Helm releases</source>
        <translation>Helm-Releases</translation>
    </message>
    <message>
        <source>Many clusters</source>
        <translation>Mehrere Cluster</translation>
    </message>
    <message>
        <source>scaled to 0</source>
        <translation>auf 0 skaliert</translation>
    </message>
    <message>
        <source>%1 of %2 ready</source>
        <translation>%1 von %2 bereit</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiteres</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>There may be more</source>
        <translation>Es kann weitere geben</translation>
    </message>
    <message>
        <source>Not visible to you, or too many to search: %1</source>
        <translation>Für Sie nicht sichtbar oder zu viele für die Suche: %1</translation>
    </message>
    <message>
        <source>Owned by</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>Owns</source>
        <translation>Besitzt</translation>
    </message>
    <message>
        <source>Refers to</source>
        <translation>Verweist auf</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>The server does not speak WebSocket.</source>
        <translation>Der Server spricht kein WebSocket.</translation>
    </message>
    <message>
        <source>The server sent a message larger than %1 MiB.</source>
        <translation>Der Server hat eine Nachricht gesendet, die größer als %1 MiB ist.</translation>
    </message>
    <message>
        <source>Stowage cannot use an https:// proxy. It can use http:// and socks5:// proxies.</source>
        <translation>Stowage kann keinen https://-Proxy verwenden, nur Proxys mit http:// und socks5://.</translation>
    </message>
    <message>
        <source>The proxy&apos;s address must be http://HOST:PORT or socks5://HOST:PORT.</source>
        <translation>Die Adresse des Proxys muss http://HOST:PORT oder socks5://HOST:PORT lauten.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate expired on %1. Have it renewed, or check this computer&apos;s clock.</source>
        <translation>Das Serverzertifikat ist am %1 abgelaufen. Lassen Sie es erneuern oder prüfen Sie die Uhr dieses Computers.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is valid only from %1. Check this computer&apos;s clock.</source>
        <translation>Das Serverzertifikat gilt erst ab %1. Prüfen Sie die Uhr dieses Computers.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is for another host name: %1. Use one of those in the address, or as tls-server-name.</source>
        <translation>Das Serverzertifikat gilt für einen anderen Hostnamen: %1. Verwenden Sie einen davon in der Adresse oder als tls-server-name.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is signed by “%1”, which is not the authority that this connection trusts. Get the cluster&apos;s current CA certificate.</source>
        <translation>Das Serverzertifikat ist von „%1“ signiert, nicht von der Zertifizierungsstelle, der diese Verbindung vertraut. Besorgen Sie das aktuelle CA-Zertifikat des Clusters.</translation>
    </message>
    <message>
        <source>That job has been resumed already.</source>
        <translation>Dieser Job wurde bereits fortgesetzt.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Interrupted, dealt with</source>
        <translation>Unterbrochen, erledigt</translation>
    </message>
    <message>
        <source>Interrupted, resumed</source>
        <translation>Unterbrochen, fortgesetzt</translation>
    </message>
    <message>
        <source>The history has no entry %1.</source>
        <translation>Der Verlauf hat keinen Eintrag %1.</translation>
    </message>
    <message>
        <source>cannot lock this folder</source>
        <translation>dieser Ordner lässt sich nicht sperren</translation>
    </message>
    <message>
        <source>not done</source>
        <translation>nicht ausgeführt</translation>
    </message>
    <message>
        <source>outcome unknown</source>
        <translation>Ergebnis unbekannt</translation>
    </message>
    <message>
        <source>done</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>That plan is still running.</source>
        <translation>Dieser Plan läuft noch.</translation>
    </message>
    <message>
        <source>The old value of %1 in %2 cannot be brought back: the history keeps no secrets.</source>
        <translation>Der alte Wert von %1 in %2 lässt sich nicht wiederherstellen: Der Verlauf speichert keine geheimen Werte.</translation>
    </message>
    <message>
        <source>%1 keeps its policy Retain.</source>
        <translation>%1 behält seine Policy Retain.</translation>
    </message>
    <message>
        <source>%1 cannot be brought back: the history keeps no secrets.</source>
        <translation>%1 lässt sich nicht wiederherstellen: Der Verlauf speichert keine geheimen Werte.</translation>
    </message>
    <message>
        <source>%1 comes back new and empty, with the same settings. Check its node counts.</source>
        <translation>%1 kommt neu und leer zurück, mit denselben Einstellungen. Prüfen Sie die Anzahl der Nodes.</translation>
    </message>
    <message>
        <source>%1 comes back as a new object. What the cluster deleted along with it does not.</source>
        <translation>%1 kommt als neues Objekt zurück. Was der Cluster mit ihm gelöscht hat, kommt nicht zurück.</translation>
    </message>
    <message>
        <source>The upgrade of %1 cannot be undone.</source>
        <translation>Das Upgrade von %1 lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The earlier size of %1 is not known.</source>
        <translation>Die frühere Größe von %1 ist nicht bekannt.</translation>
    </message>
    <message>
        <source>That job is finished.</source>
        <translation>Dieser Job ist abgeschlossen.</translation>
    </message>
    <message>
        <source>Undo cannot take this job back.</source>
        <translation>Dieser Job lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The data of %1 cannot be brought back.</source>
        <translation>Die Daten von %1 lassen sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>That plan left no recreation unfinished.</source>
        <translation>Dieser Plan hat keine Neuerstellung unvollendet gelassen.</translation>
    </message>
    <message>
        <source>The control plane&apos;s version. A newer one upgrades it.</source>
        <translation>Die Version der Control Plane. Eine neuere löst ein Upgrade aus.</translation>
    </message>
    <message>
        <source>Nodes in each zone. Another number resizes the pool.</source>
        <translation>Nodes in jeder Zone. Eine andere Zahl skaliert den Pool.</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Eines von</translation>
    </message>
    <message>
        <source>is not a parameter of %1.</source>
        <translation>ist kein Parameter von %1.</translation>
    </message>
    <message>
        <source>must be a map of fields</source>
        <translation>muss eine Map von Feldern sein</translation>
    </message>
    <message>
        <source>must be text; in YAML, put it in quotes</source>
        <translation>muss Text sein; setzen Sie den Wert in YAML in Anführungszeichen</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>muss eine Zahl sein</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>muss true oder false sein</translation>
    </message>
    <message>
        <source>must be a whole number or text</source>
        <translation>muss eine ganze Zahl oder Text sein</translation>
    </message>
    <message>
        <source>must be a quantity, such as 10Gi or 500m</source>
        <translation>muss eine Mengenangabe sein, etwa 10Gi oder 500m</translation>
    </message>
    <message>
        <source>must be at least %1</source>
        <translation>muss mindestens %1 sein</translation>
    </message>
    <message>
        <source>must be at most %1</source>
        <translation>darf höchstens %1 sein</translation>
    </message>
    <message>
        <source>must have a length of at least %1</source>
        <translation>muss mindestens die Länge %1 haben</translation>
    </message>
    <message>
        <source>must have a length of at most %1</source>
        <translation>darf höchstens die Länge %1 haben</translation>
    </message>
    <message>
        <source>has too few items; the minimum is %1</source>
        <translation>hat zu wenige Elemente; das Minimum ist %1</translation>
    </message>
    <message>
        <source>has too many items; the maximum is %1</source>
        <translation>hat zu viele Elemente; das Maximum ist %1</translation>
    </message>
    <message>
        <source>must be a time, such as 2030-01-31T12:00:00Z</source>
        <translation>muss eine Zeitangabe sein, etwa 2030-01-31T12:00:00Z</translation>
    </message>
    <message>
        <source>must match %1</source>
        <translation>muss zu %1 passen</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>muss so aussehen: %1</translation>
    </message>
    <message>
        <source>cannot be set together with %1</source>
        <translation>lässt sich nicht zusammen mit %1 setzen</translation>
    </message>
    <message>
        <source>is not a known field.</source>
        <translation>ist kein bekanntes Feld.</translation>
    </message>
    <message>
        <source>%1 is deprecated since Kubernetes %2.</source>
        <translation>%1 ist seit Kubernetes %2 abgekündigt.</translation>
    </message>
    <message>
        <source>Since Kubernetes %2, %1 volumes work only through the CSI driver %3.</source>
        <translation>Seit Kubernetes %2 funktionieren %1-Volumes nur über den CSI-Treiber %3.</translation>
    </message>
    <message>
        <source>Kubernetes %2 removed the %1 driver, so this volume cannot be mounted.</source>
        <translation>Kubernetes %2 hat den Treiber %1 entfernt, daher lässt sich dieses Volume nicht mounten.</translation>
    </message>
    <message>
        <source>Use the CSI driver %1.</source>
        <translation>Verwenden Sie den CSI-Treiber %1.</translation>
    </message>
    <message>
        <source>%1, at most %2</source>
        <translation>%1, höchstens %2</translation>
    </message>
    <message>
        <source>%1, at least %2</source>
        <translation>%1, mindestens %2</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, %2 bis %3</translation>
    </message>
    <message>
        <source>free-form</source>
        <translation>freie Form</translation>
    </message>
    <message>
        <source>map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>group of fields</source>
        <translation>Feldgruppe</translation>
    </message>
    <message>
        <source>list</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>bytes, stored as base64</source>
        <translation>Bytes, als Base64 gespeichert</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>file mode, in octal</source>
        <translation>Dateimodus, oktal</translation>
    </message>
    <message>
        <source>whole number</source>
        <translation>ganze Zahl</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>whole number or text</source>
        <translation>ganze Zahl oder Text</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>Mengenangabe</translation>
    </message>
    <message>
        <source>It would bind to the volume %1 (%2).</source>
        <translation>Er würde an das Volume %1 (%2) gebunden.</translation>
    </message>
    <message>
        <source>it does not exist</source>
        <translation>es existiert nicht</translation>
    </message>
    <message>
        <source>It would stay Pending. It names the volume %1, but %2.</source>
        <translation>Er bliebe Pending. Er nennt das Volume %1, aber %2.</translation>
    </message>
    <message>
        <source>it asks for no class</source>
        <translation>er verlangt keine Klasse</translation>
    </message>
    <message>
        <source>there is no default class</source>
        <translation>es gibt keine Standardklasse</translation>
    </message>
    <message>
        <source>there is no class %1</source>
        <translation>es gibt keine Klasse %1</translation>
    </message>
    <message>
        <source>the class %1 provisions none</source>
        <translation>die Klasse %1 stellt keines bereit</translation>
    </message>
    <message>
        <source>a claim with a selector is not provisioned</source>
        <translation>für einen Claim mit Selektor wird keines bereitgestellt</translation>
    </message>
    <message>
        <source>It would stay Pending: no free volume fits, and %1.</source>
        <translation>Er bliebe Pending: Kein freies Volume passt, und %1.</translation>
    </message>
    <message>
        <source>Once a pod uses it, the class %1 would provision a volume with %2.</source>
        <translation>Sobald ein Pod ihn verwendet, würde die Klasse %1 mit %2 ein Volume bereitstellen.</translation>
    </message>
    <message>
        <source>The class %1 would provision a volume with %2.</source>
        <translation>Die Klasse %1 würde mit %2 ein Volume bereitstellen.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>it is %1, and still remembers the deleted claim %2</source>
        <translation>es ist %1 und verweist noch auf den gelöschten Claim %2</translation>
    </message>
    <message>
        <source>it belongs to the claim %1</source>
        <translation>es gehört dem Claim %1</translation>
    </message>
    <message>
        <source>it is being deleted</source>
        <translation>es wird gerade gelöscht</translation>
    </message>
    <message>
        <source>it holds only %1 where the claim asks for %2</source>
        <translation>es fasst nur %1, während der Claim %2 verlangt</translation>
    </message>
    <message>
        <source>it offers %1 where the claim asks for %2</source>
        <translation>es bietet %1, während der Claim %2 verlangt</translation>
    </message>
    <message>
        <source>its volume mode is %1 where the claim asks for %2</source>
        <translation>sein Volume-Modus ist %1, während der Claim %2 verlangt</translation>
    </message>
    <message>
        <source>its attributes class is %1 where the claim asks for %2</source>
        <translation>seine Attributklasse ist %1, während der Claim %2 verlangt</translation>
    </message>
    <message>
        <source>its class is %1 where the claim asks for %2</source>
        <translation>seine Klasse ist %1, während der Claim %2 verlangt</translation>
    </message>
    <message>
        <source>its labels are %1 where the claim selects %2</source>
        <translation>seine Labels sind %1, während der Claim %2 auswählt</translation>
    </message>
    <message>
        <source>Once a pod uses it, it would bind to a free volume that suits the pod&apos;s node, such as %1 (%2).</source>
        <translation>Sobald ein Pod ihn verwendet, würde er an ein freies Volume gebunden, das zum Node des Pods passt, etwa %1 (%2).</translation>
    </message>
    <message>
        <source>It would bind to the volume %1 (%2), or to another that suits as well.</source>
        <translation>Er würde an das Volume %1 (%2) gebunden, oder an ein anderes, das ebenso passt.</translation>
    </message>
    <message>
        <source>%1, growing to %2</source>
        <translation>%1, wächst auf %2</translation>
    </message>
    <message>
        <source>Volume %1 is bound, so it stays Terminating until its claim %2 is deleted. To free a volume, delete the claim.</source>
        <translation>Das Volume %1 ist gebunden und bleibt daher Terminating, bis sein Claim %2 gelöscht ist. Um ein Volume freizugeben, löschen Sie den Claim.</translation>
    </message>
    <message>
        <source>Editing the capacity of the bound volume %1 resizes no disk, and keeps a later expansion from happening. Raise the request of its claim %2 instead.</source>
        <translation>Das Ändern der Kapazität des gebundenen Volumes %1 vergrößert keinen Datenträger und verhindert eine spätere Erweiterung. Erhöhen Sie stattdessen die Anforderung seines Claims %2.</translation>
    </message>
    <message>
        <source>Volume %1 is bound to %2. Changing its claim reference can hand its data to another claim.</source>
        <translation>Das Volume %1 ist an %2 gebunden. Das Ändern seiner Claim-Referenz kann seine Daten einem anderen Claim übergeben.</translation>
    </message>
    <message>
        <source>From now on, deleting the claim %1 erases volume %2.</source>
        <translation>Von nun an löscht das Löschen des Claims %1 das Volume %2 samt Daten.</translation>
    </message>
    <message>
        <source>Removing the finalizer %1 lets %2 be deleted while it is in use, or before its disk is dealt with.</source>
        <translation>Ohne den Finalizer %1 kann %2 gelöscht werden, während es in Gebrauch ist oder bevor sein Datenträger behandelt wurde.</translation>
    </message>
    <message>
        <source>The history keeps no secrets, so undo cannot bring %1 back.</source>
        <translation>Der Verlauf speichert keine geheimen Werte, daher kann „Rückgängig“ %1 nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Class %1 cannot change in place, so it is deleted and created again. Its existing volumes keep their present settings.</source>
        <translation>Die Klasse %1 lässt sich nicht direkt ändern und wird daher gelöscht und neu erstellt. Ihre vorhandenen Volumes behalten ihre jetzigen Einstellungen.</translation>
    </message>
    <message>
        <source>Volume %1 cannot change in place, so it is deleted and created again.</source>
        <translation>Das Volume %1 lässt sich nicht direkt ändern und wird daher gelöscht und neu erstellt.</translation>
    </message>
    <message>
        <source>%1 is the default class. Without a default, claims that name no class stay Pending.</source>
        <translation>%1 ist die Standardklasse. Ohne Standardklasse bleiben Claims, die keine Klasse nennen, Pending.</translation>
    </message>
    <message>
        <source>Deleting namespace %1 deletes everything in it.</source>
        <translation>Das Löschen des Namespace %1 löscht alles darin.</translation>
    </message>
    <message>
        <source>Deleting the definition %1 deletes all objects of its kind.</source>
        <translation>Das Löschen der Definition %1 löscht alle Objekte ihrer Art.</translation>
    </message>
    <message>
        <source>That is: %1.</source>
        <translation>Das sind: %1.</translation>
    </message>
    <message>
        <source>Some of it is not visible to you.</source>
        <translation>Ein Teil davon ist für Sie nicht sichtbar.</translation>
    </message>
    <message>
        <source>Another class may stay the default too: %1</source>
        <translation>Eine andere Klasse bleibt möglicherweise ebenfalls Standard: %1</translation>
    </message>
    <message>
        <source>This plan makes several classes the default. Kubernetes then uses the newest.</source>
        <translation>Dieser Plan macht mehrere Klassen zum Standard. Kubernetes verwendet dann die neueste.</translation>
    </message>
    <message>
        <source>Class %1 has become the default since the review. Plan again to clear it.</source>
        <translation>Die Klasse %1 ist seit der Prüfung zum Standard geworden. Planen Sie neu, um das aufzuheben.</translation>
    </message>
    <message>
        <source>In the class %1, %2 %3</source>
        <translation>In der Klasse %1: %2 %3</translation>
    </message>
    <message>
        <source>The size of %1 is %2, which is less than a megabyte. Is its unit missing or wrong?</source>
        <translation>Die Größe von %1 ist %2, also weniger als ein Megabyte. Fehlt die Einheit oder ist sie falsch?</translation>
    </message>
    <message>
        <source>Volume %1, with reclaim policy %2, already uses this disk. Both would hold the same data, and erasing one erases both.</source>
        <translation>Das Volume %1 mit der Reclaim Policy %2 verwendet diesen Datenträger bereits. Beide enthielten dieselben Daten, und wer die Daten des einen löscht, löscht die beider.</translation>
    </message>
    <message>
        <source>Volume %1: %2</source>
        <translation>Volume %1: %2</translation>
    </message>
    <message>
        <source>It is %1, and must be Released.</source>
        <translation>Der Status ist %1, muss aber Released sein.</translation>
    </message>
    <message>
        <source>it is not Pending</source>
        <translation>er ist nicht Pending</translation>
    </message>
    <message>
        <source>it names the volume %1</source>
        <translation>er nennt das Volume %1</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>, und </translation>
    </message>
    <message>
        <source>The claim %1 exists and cannot take the volume: %2.</source>
        <translation>Der Claim %1 existiert und kann das Volume nicht übernehmen: %2.</translation>
    </message>
    <message>
        <source>Rebind %1 to %2</source>
        <translation>%1 neu an %2 binden</translation>
    </message>
    <message>
        <source>To release the volume again, delete the claim; its policy is Retain.</source>
        <translation>Um das Volume wieder freizugeben, löschen Sie den Claim; die Policy des Volumes ist Retain.</translation>
    </message>
    <message>
        <source>%1 has the volume</source>
        <translation>%1 das Volume hat</translation>
    </message>
    <message>
        <source>%1 names this claim, and cannot start pods until it names the new one.</source>
        <translation>%1 nennt diesen Claim und kann keine Pods starten, bis dort der neue eingetragen ist.</translation>
    </message>
    <message>
        <source>This claim belongs to %1. When that scales up again, it gets a new, empty one.</source>
        <translation>Dieser Claim gehört zu %1. Beim nächsten Hochskalieren entsteht dafür ein neuer, leerer.</translation>
    </message>
    <message>
        <source>Give another name or another namespace.</source>
        <translation>Geben Sie einen anderen Namen oder einen anderen Namespace an.</translation>
    </message>
    <message>
        <source>The pod %1 has ended, but still holds this claim. Delete it first.</source>
        <translation>Der Pod %1 ist beendet, hält diesen Claim aber noch. Löschen Sie zuerst den Pod.</translation>
    </message>
    <message>
        <source>The pod %1 uses this claim. Stop it first, and point its workload at the new claim afterwards.</source>
        <translation>Der Pod %1 verwendet diesen Claim. Stoppen Sie zuerst den Pod und stellen Sie seinen Workload danach auf den neuen Claim um.</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>%1 nach %2 verschieben</translation>
    </message>
    <message>
        <source>Finish it if need be, and then move the claim back.</source>
        <translation>Schließen Sie ihn bei Bedarf ab und verschieben Sie den Claim dann zurück.</translation>
    </message>
    <message>
        <source>That is its class already.</source>
        <translation>Das ist bereits seine Klasse.</translation>
    </message>
    <message>
        <source>Give %1 the class %2</source>
        <translation>%1 die Klasse %2 geben</translation>
    </message>
    <message>
        <source>While the claim is Pending, give it its old class again.</source>
        <translation>Geben Sie dem Claim wieder seine alte Klasse, solange er Pending ist.</translation>
    </message>
    <message>
        <source>Deleting a volume whose policy is Retain leaves its disk, and its cost, with the provider.</source>
        <translation>Wird ein Volume mit der Policy Retain gelöscht, bleibt sein Datenträger beim Anbieter und kostet weiter.</translation>
    </message>
    <message>
        <source>Make %1 the default class</source>
        <translation>%1 zur Standardklasse machen</translation>
    </message>
    <message>
        <source>Rebind</source>
        <translation>Neu binden</translation>
    </message>
    <message>
        <source>Reserves this volume for one claim, creates that claim unless it is already waiting, and waits until they are bound. No other claim can take the data meanwhile.</source>
        <translation>Reserviert dieses Volume für einen Claim, erstellt diesen, sofern er nicht schon wartet, und wartet, bis beide gebunden sind. Kein anderer Claim kann währenddessen die Daten übernehmen.</translation>
    </message>
    <message>
        <source>Deletes a volume that has lost its claim.</source>
        <translation>Löscht ein Volume, das seinen Claim verloren hat.</translation>
    </message>
    <message>
        <source>Move or rename</source>
        <translation>Verschieben oder umbenennen</translation>
    </message>
    <message>
        <source>Gives this claim&apos;s volume to a new claim, and deletes the old one. Nothing is copied. The volume has policy Retain from the first step until it is bound again.</source>
        <translation>Gibt das Volume dieses Claims einem neuen Claim und löscht den alten. Nichts wird kopiert. Das Volume hat vom ersten Schritt an die Policy Retain, bis es wieder gebunden ist.</translation>
    </message>
    <message>
        <source>Choose another class</source>
        <translation>Andere Klasse wählen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Make the only default</source>
        <translation>Zum einzigen Standard machen</translation>
    </message>
    <message>
        <source>Makes this class the default, and then clears all others.</source>
        <translation>Macht diese Klasse zum Standard und hebt das danach bei allen anderen auf.</translation>
    </message>
    <message>
        <source>This driver names a disk as projects/PROJECT/zones/ZONE/disks/NAME, or with regions/REGION.</source>
        <translation>Dieser Treiber benennt einen Datenträger als projects/PROJECT/zones/ZONE/disks/NAME oder mit regions/REGION.</translation>
    </message>
    <message>
        <source>The volume %1 already stands for this disk, and two would corrupt it.</source>
        <translation>Das Volume %1 steht bereits für diesen Datenträger, und zwei würden ihn beschädigen.</translation>
    </message>
    <message>
        <source>A regional disk needs both of its zones (zones).</source>
        <translation>Ein regionaler Datenträger braucht seine beiden Zonen (zones).</translation>
    </message>
    <message>
        <source>Adopt the disk %1 as %2</source>
        <translation>Datenträger %1 als %2 übernehmen</translation>
    </message>
    <message>
        <source>CSI driver</source>
        <translation>CSI-Treiber</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Datenträger</translation>
    </message>
    <message>
        <source>as the driver names it: projects/P/zones/Z/disks/D, or vol-0a1b</source>
        <translation>wie der Treiber ihn nennt: projects/P/zones/Z/disks/D oder vol-0a1b</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>that of the disk, such as 100Gi</source>
        <translation>die des Datenträgers, etwa 100Gi</translation>
    </message>
    <message>
        <source>File system</source>
        <translation>Dateisystem</translation>
    </message>
    <message>
        <source>what is on the disk: ext4, xfs, or none for a raw device</source>
        <translation>was auf dem Datenträger ist: ext4, xfs, oder none für ein Raw-Gerät</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>where the disk is, if its name does not say</source>
        <translation>wo der Datenträger liegt, falls sein Name es nicht sagt</translation>
    </message>
    <message>
        <source>Only built-in GCE, EBS, Azure Disk, Cinder and vSphere volumes can be converted.</source>
        <translation>Nur eingebaute Volumes von GCE, EBS, Azure Disk, Cinder und vSphere lassen sich umwandeln.</translation>
    </message>
    <message>
        <source>The CSI driver takes only managed disks.</source>
        <translation>Der CSI-Treiber unterstützt nur verwaltete Datenträger.</translation>
    </message>
    <message>
        <source>It is %1, and must be Bound or Available.</source>
        <translation>Der Status ist %1, muss aber Bound oder Available sein.</translation>
    </message>
    <message>
        <source>Zones of the disk</source>
        <translation>Zonen des Datenträgers</translation>
    </message>
    <message>
        <source>Google project of the disk</source>
        <translation>Google-Projekt des Datenträgers</translation>
    </message>
    <message>
        <source>ID of the first-class disk</source>
        <translation>ID der First Class Disk</translation>
    </message>
    <message>
        <source>from registering the VMDK in vCenter</source>
        <translation>aus der Registrierung der VMDK in vCenter</translation>
    </message>
    <message>
        <source>The pod %1 uses the claim, and belongs to no Deployment or StatefulSet that could be paused. Remove it first.</source>
        <translation>Der Pod %1 verwendet den Claim und gehört zu keinem Deployment oder StatefulSet, das sich anhalten ließe. Entfernen Sie zuerst den Pod.</translation>
    </message>
    <message>
        <source>%1 deletes its claims when it is scaled down. Set whenScaled to Retain first.</source>
        <translation>%1 löscht seine Claims beim Herunterskalieren. Setzen Sie zuerst whenScaled auf Retain.</translation>
    </message>
    <message>
        <source>The driver %1 is not installed, so the converted volume could not be mounted.</source>
        <translation>Der Treiber %1 ist nicht installiert, daher ließe sich das umgewandelte Volume nicht mounten.</translation>
    </message>
    <message>
        <source>Convert %1 to CSI</source>
        <translation>%1 in CSI umwandeln</translation>
    </message>
    <message>
        <source>The history shows the old volume, and the disk itself has not changed.</source>
        <translation>Der Verlauf zeigt das alte Volume, und der Datenträger selbst ist unverändert.</translation>
    </message>
    <message>
        <source>%1 is stopped until the claim is bound again.</source>
        <translation>%1 bleibt gestoppt, bis der Claim wieder gebunden ist.</translation>
    </message>
    <message>
        <source>Adopt an existing disk</source>
        <translation>Vorhandenen Datenträger übernehmen</translation>
    </message>
    <message>
        <source>Makes a volume and a claim for a disk that already exists. The volume has policy Retain and is reserved for that claim. Stowage cannot see the disk, so check its details.</source>
        <translation>Erstellt ein Volume und einen Claim für einen vorhandenen Datenträger. Das Volume hat die Policy Retain und ist für diesen Claim reserviert. Stowage kann den Datenträger nicht sehen; prüfen Sie daher die Angaben.</translation>
    </message>
    <message>
        <source>Convert to CSI</source>
        <translation>In CSI umwandeln</translation>
    </message>
    <message>
        <source>Replaces this volume and its claim by ones of the same names that reach the same disk through its CSI driver. Nothing is copied. Workloads that use it are stopped meanwhile.</source>
        <translation>Ersetzt dieses Volume und seinen Claim durch gleichnamige, die denselben Datenträger über seinen CSI-Treiber erreichen. Nichts wird kopiert. Workloads, die es verwenden, werden währenddessen gestoppt.</translation>
    </message>
    <message>
        <source>%1 (%2) is required.</source>
        <translation>%1 (%2) ist erforderlich.</translation>
    </message>
    <message>
        <source>%1 (%2) is one of: %3</source>
        <translation>%1 (%2) ist einer dieser Werte: %3</translation>
    </message>
    <message>
        <source>This job does not ask for “%1”.</source>
        <translation>Dieser Job fragt nicht nach „%1“.</translation>
    </message>
    <message>
        <source>the volume %1 is detached</source>
        <translation>das Volume %1 getrennt ist</translation>
    </message>
    <message>
        <source>The mark stays until you put the node back in service.</source>
        <translation>Die Markierung bleibt, bis Sie den Node wieder in Betrieb nehmen.</translation>
    </message>
    <message>
        <source>Free the volumes of %1</source>
        <translation>Volumes von %1 freigeben</translation>
    </message>
    <message>
        <source>Put the node back in service.</source>
        <translation>Nehmen Sie den Node wieder in Betrieb.</translation>
    </message>
    <message>
        <source>The node is Ready again, so it is not powered off.</source>
        <translation>Der Node ist wieder Ready, also nicht ausgeschaltet.</translation>
    </message>
    <message>
        <source>Kubernetes deletes the pods of %1 and detaches its volumes without asking it. If the machine still runs, that corrupts their data. Confirm only when you have seen that it is powered off.</source>
        <translation>Kubernetes löscht die Pods von %1 und trennt seine Volumes, ohne ihn zu fragen. Läuft die Maschine noch, beschädigt das deren Daten. Bestätigen Sie nur, wenn Sie gesehen haben, dass sie ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>Free its volumes</source>
        <translation>Volumes freigeben</translation>
    </message>
    <message>
        <source>Marks a dead node as out of service, and waits until its volumes are detached.</source>
        <translation>Markiert einen ausgefallenen Node als außer Betrieb und wartet, bis seine Volumes getrennt sind.</translation>
    </message>
    <message>
        <source>It is Ready, so it is not powered off. Drain it instead.</source>
        <translation>Er ist Ready, also nicht ausgeschaltet. Verwenden Sie stattdessen Drain.</translation>
    </message>
    <message>
        <source>Put back in service</source>
        <translation>Wieder in Betrieb nehmen</translation>
    </message>
    <message>
        <source>Removes the mark that freeing its volumes left.</source>
        <translation>Entfernt die Markierung, die das Freigeben seiner Volumes hinterlassen hat.</translation>
    </message>
    <message>
        <source>It is not out of service.</source>
        <translation>Er ist nicht außer Betrieb.</translation>
    </message>
    <message>
        <source>It is %1, and must be Bound.</source>
        <translation>Der Status ist %1, muss aber Bound sein.</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Name of the claim</source>
        <translation>Name des Claims</translation>
    </message>
    <message>
        <source>The volume %1 is gone, or no longer belongs to %2.</source>
        <translation>Das Volume %1 existiert nicht mehr oder gehört nicht mehr zu %2.</translation>
    </message>
    <message>
        <source>The volume %1 is being deleted, and would go with its claim.</source>
        <translation>Das Volume %1 wird gerade gelöscht und verschwände mit seinem Claim.</translation>
    </message>
    <message>
        <source>%1 is gone</source>
        <translation>%1 entfernt ist</translation>
    </message>
    <message>
        <source>%1 is Bound</source>
        <translation>%1 Bound ist</translation>
    </message>
    <message>
        <source>No volume is left to protect</source>
        <translation>Kein Volume mehr zu schützen</translation>
    </message>
    <message numerus="yes">
        <source>Protect %n volume(s)</source>
        <translation>
            <numerusform>%n Volume schützen</numerusform>
            <numerusform>%n Volumes schützen</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the namespace %1 and keep its data</source>
        <translation>Namespace %1 löschen und seine Daten behalten</translation>
    </message>
    <message>
        <source>Protect the data (Retain)</source>
        <translation>Daten schützen (Retain)</translation>
    </message>
    <message>
        <source>Sets the policy of the volumes to Retain, so that deleting a claim no longer erases a disk.</source>
        <translation>Setzt die Policy der Volumes auf Retain, sodass das Löschen eines Claims keinen Datenträger mehr löscht.</translation>
    </message>
    <message>
        <source>Delete, and keep the data</source>
        <translation>Löschen und Daten behalten</translation>
    </message>
    <message>
        <source>Sets its volumes and snapshots to Retain, and only then deletes the namespace.</source>
        <translation>Setzt seine Volumes und Snapshots auf Retain und löscht erst dann den Namespace.</translation>
    </message>
    <message>
        <source>“%1” is not a size, such as 80Gi.</source>
        <translation>„%1“ ist keine Größe wie 80Gi.</translation>
    </message>
    <message>
        <source>%1 has %2, and storage cannot shrink to %3.</source>
        <translation>%1 hat %2, und Speicher lässt sich nicht auf %3 verkleinern.</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 die Größe %2 hat</translation>
    </message>
    <message>
        <source>No pod mounts %1, so its file system grows when one does.</source>
        <translation>Kein Pod mountet %1; das Dateisystem wächst daher erst, wenn es einer tut.</translation>
    </message>
    <message>
        <source>Expand %1 to %2</source>
        <translation>%1 auf %2 erweitern</translation>
    </message>
    <message>
        <source>Storage cannot shrink.</source>
        <translation>Speicher lässt sich nicht verkleinern.</translation>
    </message>
    <message>
        <source>Expand the claims of %1 to %2</source>
        <translation>Claims von %1 auf %2 erweitern</translation>
    </message>
    <message>
        <source>A template cannot change in place, so the StatefulSet is deleted without its pods and claims, and created again. The pods keep running. Change the size in your manifests or chart too.</source>
        <translation>Eine Vorlage lässt sich nicht direkt ändern; daher wird das StatefulSet ohne seine Pods und Claims gelöscht und neu erstellt. Die Pods laufen weiter. Ändern Sie die Größe auch in Ihren Manifesten oder Ihrem Chart.</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>Erweitern</translation>
    </message>
    <message>
        <source>Raises the claim&apos;s request, and waits until the driver has grown the disk. Pods keep running.</source>
        <translation>Erhöht die Anforderung des Claims und wartet, bis der Treiber den Datenträger vergrößert hat. Pods laufen weiter.</translation>
    </message>
    <message>
        <source>Expand its claims</source>
        <translation>Claims erweitern</translation>
    </message>
    <message>
        <source>Expands the claim of every replica, and the template for new replicas. Pods keep running.</source>
        <translation>Erweitert den Claim jedes Replikats und die Vorlage für neue Replikate. Pods laufen weiter.</translation>
    </message>
    <message>
        <source>It has no claim templates.</source>
        <translation>Es hat keine Claim-Vorlagen.</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Only CSI volumes have snapshots and clones, and the source of %1 is %2.</source>
        <translation>Nur CSI-Volumes haben Snapshots und Klone, und die Quelle von %1 ist %2.</translation>
    </message>
    <message>
        <source>There is no snapshot class for the driver %1. Create one first.</source>
        <translation>Es gibt keine Snapshot-Klasse für den Treiber %1. Erstellen Sie zuerst eine.</translation>
    </message>
    <message>
        <source>Choose a snapshot class of the driver %1: %2</source>
        <translation>Wählen Sie eine Snapshot-Klasse des Treibers %1: %2</translation>
    </message>
    <message>
        <source>This cluster has no snapshots: their CustomResourceDefinitions are not installed.</source>
        <translation>Dieser Cluster kennt keine Snapshots: Ihre CustomResourceDefinitions sind nicht installiert.</translation>
    </message>
    <message>
        <source>A snapshot is as after a power cut. For a consistent database, stop its writes first.</source>
        <translation>Ein Snapshot entspricht dem Stand nach einem Stromausfall. Für eine konsistente Datenbank stoppen Sie zuerst ihre Schreibvorgänge.</translation>
    </message>
    <message>
        <source>Take the snapshot %1</source>
        <translation>Snapshot %1 erstellen</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 bereit ist</translation>
    </message>
    <message>
        <source>The new claim needs at least %1, and %2 is less.</source>
        <translation>Der neue Claim braucht mindestens %1, und %2 ist weniger.</translation>
    </message>
    <message>
        <source>Name a class of the same driver (class).</source>
        <translation>Nennen Sie eine Klasse desselben Treibers (class).</translation>
    </message>
    <message>
        <source>There is no class %1.</source>
        <translation>Es gibt keine Klasse %1.</translation>
    </message>
    <message>
        <source>The new claim would bind to the free volume %1 and get none of the data. Choose another class, or a larger size.</source>
        <translation>Der neue Claim würde an das freie Volume %1 gebunden und bekäme keine der Daten. Wählen Sie eine andere Klasse oder mehr Kapazität.</translation>
    </message>
    <message>
        <source>The class %1 copies the data only once a pod uses the new claim. Keep %2 until then.</source>
        <translation>Die Klasse %1 kopiert die Daten erst, wenn ein Pod den neuen Claim verwendet. Behalten Sie %2 bis dahin.</translation>
    </message>
    <message>
        <source>Restore %1 into %2</source>
        <translation>%1 in %2 wiederherstellen</translation>
    </message>
    <message>
        <source>Clone %1 into %2</source>
        <translation>%1 nach %2 klonen</translation>
    </message>
    <message>
        <source>Name of the new claim</source>
        <translation>Name des neuen Claims</translation>
    </message>
    <message>
        <source>that of the original</source>
        <translation>wie beim Original</translation>
    </message>
    <message>
        <source>Take a snapshot</source>
        <translation>Snapshot erstellen</translation>
    </message>
    <message>
        <source>Has the driver store the claim&apos;s present content, and waits until that is ready.</source>
        <translation>Lässt den Treiber den jetzigen Inhalt des Claims sichern und wartet, bis das fertig ist.</translation>
    </message>
    <message>
        <source>Name of the snapshot</source>
        <translation>Name des Snapshots</translation>
    </message>
    <message>
        <source>Snapshot class</source>
        <translation>Snapshot-Klasse</translation>
    </message>
    <message>
        <source>the driver&apos;s default</source>
        <translation>Standard des Treibers</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Fills a new claim from this snapshot. The original claim is left alone.</source>
        <translation>Füllt einen neuen Claim aus diesem Snapshot. Der ursprüngliche Claim bleibt unberührt.</translation>
    </message>
    <message>
        <source>It is not ready.</source>
        <translation>Er ist nicht bereit.</translation>
    </message>
    <message>
        <source>Clone with its data</source>
        <translation>Mit Daten klonen</translation>
    </message>
    <message>
        <source>Has the driver copy this claim&apos;s content into a new claim.</source>
        <translation>Lässt den Treiber den Inhalt dieses Claims in einen neuen Claim kopieren.</translation>
    </message>
    <message>
        <source>Volume %1 is gone, taken or not visible to you, so the claim %2 will stay Pending.</source>
        <translation>Das Volume %1 existiert nicht mehr, ist vergeben oder für Sie nicht sichtbar, daher bleibt der Claim %2 Pending.</translation>
    </message>
    <message>
        <source>Volume %1 names a claim UID that no longer exists, so it will be Released. Without spec.claimRef.uid it would bind to the claim %2 again.</source>
        <translation>Das Volume %1 nennt eine Claim-UID, die nicht mehr existiert, und wird daher Released. Ohne spec.claimRef.uid würde es wieder an den Claim %2 gebunden.</translation>
    </message>
    <message>
        <source>Reserve for that claim</source>
        <translation>Für diesen Claim reservieren</translation>
    </message>
    <message>
        <source>Keep Retain</source>
        <translation>Retain behalten</translation>
    </message>
    <message>
        <source>Use Retain</source>
        <translation>Retain verwenden</translation>
    </message>
    <message>
        <source>The snapshot of content %1 is gone or not visible to you. With deletion policy Delete, a content without its snapshot is erased at once.</source>
        <translation>Der Snapshot zum Inhalt %1 existiert nicht mehr oder ist für Sie nicht sichtbar. Mit der Deletion Policy Delete wird ein Inhalt ohne seinen Snapshot sofort gelöscht.</translation>
    </message>
    <message>
        <source>Cannot tell what this would do to your data</source>
        <translation>Es lässt sich nicht sagen, was das mit Ihren Daten tun würde</translation>
    </message>
    <message>
        <source>%1 may take claims along, and claims are not visible to you. The fate of their volumes is unknown.</source>
        <translation>Mit %1 können auch Claims gelöscht werden, und Claims sind für Sie nicht sichtbar. Was aus ihren Volumes wird, ist unbekannt.</translation>
    </message>
    <message>
        <source>%1 takes %2 along.</source>
        <translation>Mit %1 wird auch %2 gelöscht.</translation>
    </message>
    <message>
        <source>This change to %1 can delete %2.</source>
        <translation>Diese Änderung an %1 kann %2 löschen.</translation>
    </message>
    <message>
        <source>%1 is not visible to you, so its fate is unknown: its data may be erased.</source>
        <translation>%1 ist für Sie nicht sichtbar, daher ist unbekannt, was daraus wird: Die Daten werden möglicherweise gelöscht.</translation>
    </message>
    <message>
        <source>Volume %1 has reclaim policy Retain, so its data stays.</source>
        <translation>Das Volume %1 hat die Reclaim Policy Retain, daher bleiben seine Daten erhalten.</translation>
    </message>
    <message>
        <source>Volume %1 has reclaim policy %2, so Kubernetes erases its disk when the claim is gone. This cannot be undone.</source>
        <translation>Das Volume %1 hat die Reclaim Policy %2, daher löscht Kubernetes seinen Datenträger, sobald der Claim entfernt ist. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Volume %1 has reclaim policy %2, so its disk can be erased with it. This cannot be undone.</source>
        <translation>Das Volume %1 hat die Reclaim Policy %2, daher kann sein Datenträger mit ihm gelöscht werden. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Switch to Retain first</source>
        <translation>Zuerst auf Retain umstellen</translation>
    </message>
    <message>
        <source>Snapshot %1 (%2, stored as %3) has deletion policy Delete, so the stored snapshot is erased. This cannot be undone.</source>
        <translation>Der Snapshot %1 (%2, gespeichert als %3) hat die Deletion Policy Delete, daher wird der gespeicherte Snapshot gelöscht. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The owner %1 of %2 does not exist.</source>
        <translation>Der Besitzer %1 von %2 existiert nicht.</translation>
    </message>
    <message>
        <source>The owner %1 does not exist under that UID, so the garbage collector deletes %2 at once.</source>
        <translation>Der Besitzer %1 existiert nicht unter dieser UID, daher löscht der Garbage Collector %2 sofort.</translation>
    </message>
    <message>
        <source>Drop the owners</source>
        <translation>Besitzerverweise entfernen</translation>
    </message>
    <message>
        <source>%1 lacks a claim.</source>
        <translation>Für %1 fehlt ein Claim.</translation>
    </message>
    <message>
        <source>It names %1, which does not exist, so its pods cannot start.</source>
        <translation>Der genannte Claim %1 existiert nicht, daher können die Pods nicht starten.</translation>
    </message>
    <message>
        <source>%1 is Lost.</source>
        <translation>%1 ist Lost.</translation>
    </message>
    <message>
        <source>Its volume %1 is not visible to you.</source>
        <translation>Sein Volume %1 ist für Sie nicht sichtbar.</translation>
    </message>
    <message>
        <source>Its volume %1 no longer exists; create it again on the same disk to get the data back.</source>
        <translation>Sein Volume %1 existiert nicht mehr; erstellen Sie es auf demselben Datenträger neu, um die Daten zurückzubekommen.</translation>
    </message>
    <message>
        <source>Its volume %1 now belongs to another claim, %2.</source>
        <translation>Sein Volume %1 gehört jetzt einem anderen Claim, %2.</translation>
    </message>
    <message>
        <source>%1 is stuck Terminating.</source>
        <translation>%1 hängt in Terminating fest.</translation>
    </message>
    <message>
        <source>The pod %1 holds it.</source>
        <translation>Der Pod %1 hält ihn.</translation>
    </message>
    <message>
        <source>The finalizer %1 holds it.</source>
        <translation>Der Finalizer %1 hält das Löschen auf.</translation>
    </message>
    <message>
        <source>It waits for the pods that use it, which are not visible to you.</source>
        <translation>Er wartet auf die Pods, die ihn verwenden und für Sie nicht sichtbar sind.</translation>
    </message>
    <message>
        <source>No pod uses it, but the controller has not removed the finalizer kubernetes.io/pvc-protection.</source>
        <translation>Kein Pod verwendet ihn, aber der Controller hat den Finalizer kubernetes.io/pvc-protection nicht entfernt.</translation>
    </message>
    <message>
        <source>the driver refuses: %1</source>
        <translation>der Treiber lehnt ab: %1</translation>
    </message>
    <message>
        <source>the driver finds that size infeasible</source>
        <translation>der Treiber hält diese Größe für nicht machbar</translation>
    </message>
    <message>
        <source>the file system grows only once a pod mounts it</source>
        <translation>das Dateisystem wächst erst, wenn ein Pod es mountet</translation>
    </message>
    <message>
        <source>the node has not grown the file system; restarting the pod may help</source>
        <translation>der Node hat das Dateisystem nicht vergrößert; ein Neustart des Pods kann helfen</translation>
    </message>
    <message>
        <source>the driver began long ago and has not finished</source>
        <translation>der Treiber hat vor langer Zeit begonnen und ist nicht fertig</translation>
    </message>
    <message>
        <source>its volume already says %1, so no driver resizes the disk</source>
        <translation>sein Volume nennt bereits %1, daher vergrößert kein Treiber den Datenträger</translation>
    </message>
    <message>
        <source>no driver has begun to resize it</source>
        <translation>kein Treiber hat mit dem Vergrößern begonnen</translation>
    </message>
    <message>
        <source>%1 is being resized.</source>
        <translation>%1 wird vergrößert.</translation>
    </message>
    <message>
        <source>It has %1, growing to %2.</source>
        <translation>Er hat %1 und wächst auf %2.</translation>
    </message>
    <message>
        <source>The resize of %1 has stalled.</source>
        <translation>Das Vergrößern von %1 stockt.</translation>
    </message>
    <message>
        <source>It has %1 and asks for %2, but %3.</source>
        <translation>Er hat %1 und verlangt %2, aber %3.</translation>
    </message>
    <message>
        <source>It is running out of inodes</source>
        <translation>Ihm gehen die Inodes aus</translation>
    </message>
    <message>
        <source>It holds %1 of %2</source>
        <translation>Er enthält %1 von %2</translation>
    </message>
    <message>
        <source>%1, and its class allows expansion.</source>
        <translation>%1, und seine Klasse erlaubt das Erweitern.</translation>
    </message>
    <message>
        <source>%1, and its class does not allow expansion.</source>
        <translation>%1, und seine Klasse erlaubt kein Erweitern.</translation>
    </message>
    <message>
        <source>%1 is %2% full.</source>
        <translation>%1 ist zu %2 % belegt.</translation>
    </message>
    <message>
        <source>%1 is unused.</source>
        <translation>%1 ist ungenutzt.</translation>
    </message>
    <message>
        <source>It holds %1, and no pod or workload names it.</source>
        <translation>Er belegt %1, und kein Pod oder Workload nennt ihn.</translation>
    </message>
    <message>
        <source>%1 is one of several default classes.</source>
        <translation>%1 ist eine von mehreren Standardklassen.</translation>
    </message>
    <message>
        <source>So is %1, and new claims get the newest, %2.</source>
        <translation>Das gilt auch für %1, und neue Claims bekommen die neueste, %2.</translation>
    </message>
    <message>
        <source>The node %1 is back.</source>
        <translation>Der Node %1 ist zurück.</translation>
    </message>
    <message>
        <source>It is Ready but still marked out of service, so no pod can run on it.</source>
        <translation>Er ist Ready, aber noch als außer Betrieb markiert, daher kann kein Pod darauf laufen.</translation>
    </message>
    <message>
        <source>Some kinds are not visible to you.</source>
        <translation>Einige Arten sind für Sie nicht sichtbar.</translation>
    </message>
    <message>
        <source>What depends on them was not checked: %1.</source>
        <translation>Was von ihnen abhängt, wurde nicht geprüft: %1.</translation>
    </message>
    <message>
        <source>How full some claims are is unknown.</source>
        <translation>Die Belegung einiger Claims ist unbekannt.</translation>
    </message>
    <message>
        <source>%1 lacks a Secret.</source>
        <translation>Für %1 fehlt ein Secret.</translation>
    </message>
    <message>
        <source>It names %1, which does not exist.</source>
        <translation>Das genannte Secret %1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 needs a Secret.</source>
        <translation>%1 braucht ein Secret.</translation>
    </message>
    <message>
        <source>It names %1, which is not visible to you.</source>
        <translation>Das genannte Secret %1 ist für Sie nicht sichtbar.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiteres</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Its class %1 is not visible to you, so the cause is unknown.</source>
        <translation>Seine Klasse %1 ist für Sie nicht sichtbar, daher ist die Ursache unbekannt.</translation>
    </message>
    <message>
        <source>It names the volume %1, which is not visible to you.</source>
        <translation>Er nennt das Volume %1, das für Sie nicht sichtbar ist.</translation>
    </message>
    <message>
        <source>It names the volume %1, which does not exist.</source>
        <translation>Er nennt das Volume %1, das nicht existiert.</translation>
    </message>
    <message>
        <source>It names the volume %1, but %2.</source>
        <translation>Er nennt das Volume %1, aber %2.</translation>
    </message>
    <message>
        <source>It is about to bind to the volume %1.</source>
        <translation>Er wird gleich an das Volume %1 gebunden.</translation>
    </message>
    <message>
        <source>The volume %1 fits, but the volume controller has not bound them.</source>
        <translation>Das Volume %1 passt, aber der Volume-Controller hat beide nicht gebunden.</translation>
    </message>
    <message>
        <source>Its class %1 waits for a pod to use it, and pods are not visible to you.</source>
        <translation>Seine Klasse %1 wartet darauf, dass ein Pod ihn verwendet, und Pods sind für Sie nicht sichtbar.</translation>
    </message>
    <message>
        <source>Its class %1 waits for a first consumer, and no pod uses it yet, which is normal.</source>
        <translation>Seine Klasse %1 wartet auf einen ersten Verbraucher, und noch verwendet ihn kein Pod; das ist normal.</translation>
    </message>
    <message>
        <source>The pod %1 sets nodeName to %2, which bypasses the scheduler that the class %3 waits for; use a node selector instead.</source>
        <translation>Der Pod %1 setzt nodeName auf %2 und umgeht damit den Scheduler, auf den die Klasse %3 wartet; verwenden Sie stattdessen einen Node-Selektor.</translation>
    </message>
    <message>
        <source>It waits for the pod %1, which cannot be scheduled: %2</source>
        <translation>Er wartet auf den Pod %1, der sich nicht einplanen lässt: %2</translation>
    </message>
    <message>
        <source>It waits for the scheduler to place the pod %1.</source>
        <translation>Er wartet darauf, dass der Scheduler den Pod %1 platziert.</translation>
    </message>
    <message>
        <source>Its class %1 needs the driver %2, which Kubernetes has removed.</source>
        <translation>Seine Klasse %1 braucht den Treiber %2, den Kubernetes entfernt hat.</translation>
    </message>
    <message>
        <source>Its class %1 needs the provisioner %2, which has made no volume here and seems not installed.</source>
        <translation>Seine Klasse %1 braucht den Provisioner %2, der hier noch kein Volume erstellt hat und nicht installiert zu sein scheint.</translation>
    </message>
    <message>
        <source>Its class %1 needs the driver %2, which is not installed.</source>
        <translation>Seine Klasse %1 braucht den Treiber %2, der nicht installiert ist.</translation>
    </message>
    <message>
        <source>The driver %1 is making its volume.</source>
        <translation>Der Treiber %1 erstellt gerade sein Volume.</translation>
    </message>
    <message>
        <source>The driver %1 has not made its volume; the claim&apos;s events or the driver&apos;s log say why.</source>
        <translation>Der Treiber %1 hat sein Volume nicht erstellt; die Events des Claims oder das Log des Treibers nennen den Grund.</translation>
    </message>
    <message>
        <source>It is to be filled from the %1 %2, which does not exist.</source>
        <translation>Er soll aus %1 %2 gefüllt werden, aber diese Quelle existiert nicht.</translation>
    </message>
    <message>
        <source>It is to be filled from the %1 %2, which is not ready.</source>
        <translation>Er soll aus %1 %2 gefüllt werden, aber diese Quelle ist nicht bereit.</translation>
    </message>
    <message>
        <source>It asks for the class %1, which does not exist.</source>
        <translation>Er verlangt die Klasse %1, die nicht existiert.</translation>
    </message>
    <message>
        <source>It asks for the class %1, which does not exist; the nearest is %2.</source>
        <translation>Er verlangt die Klasse %1, die nicht existiert; am ähnlichsten ist %2.</translation>
    </message>
    <message>
        <source>It names no class, and there is no default class.</source>
        <translation>Er nennt keine Klasse, und es gibt keine Standardklasse.</translation>
    </message>
    <message>
        <source>The volume %1 would fit, but %2.</source>
        <translation>Das Volume %1 würde passen, aber %2.</translation>
    </message>
    <message>
        <source>It needs an existing volume, and volumes are not visible to you.</source>
        <translation>Er braucht ein vorhandenes Volume, und Volumes sind für Sie nicht sichtbar.</translation>
    </message>
    <message>
        <source>No free volume offers %1 as %2, and %3.</source>
        <translation>Kein freies Volume bietet %1 als %2, und %3.</translation>
    </message>
    <message>
        <source>%1 is Pending.</source>
        <translation>%1 ist Pending.</translation>
    </message>
    <message>
        <source>The kubelets&apos; statistics are not visible to you.</source>
        <translation>Die Statistiken der Kubelets sind für Sie nicht sichtbar.</translation>
    </message>
    <message>
        <source>The kubelet of %1 gave no statistics: %2</source>
        <translation>Das Kubelet von %1 hat keine Statistiken geliefert: %2</translation>
    </message>
    <message>
        <source>%1 (waiting)</source>
        <translation>%1 (wartet)</translation>
    </message>
    <message>
        <source>%1 (no pod)</source>
        <translation>%1 (kein Pod)</translation>
    </message>
    <message>
        <source>%1 is Released.</source>
        <translation>%1 ist Released.</translation>
    </message>
    <message>
        <source>Its claim %1 is gone, and with policy %2 its %3 are erased as soon as a driver gets to it.</source>
        <translation>Sein Claim %1 existiert nicht mehr, und mit der Policy %2 werden seine %3 gelöscht, sobald ein Treiber dazu kommt.</translation>
    </message>
    <message>
        <source>Its claim %1 is gone; its %2 are kept, and no other claim can bind to it.</source>
        <translation>Sein Claim %1 existiert nicht mehr; seine %2 bleiben erhalten, und kein anderer Claim kann es binden.</translation>
    </message>
    <message>
        <source>Its claim %1 went %3 ago; its %2 are kept, and no other claim can bind to it.</source>
        <translation>Sein Claim %1 ist seit %3 entfernt; seine %2 bleiben erhalten, und kein anderer Claim kann es binden.</translation>
    </message>
    <message>
        <source>The claim %1 holds it.</source>
        <translation>Der Claim %1 hält es.</translation>
    </message>
    <message>
        <source>It is still attached to the node %1.</source>
        <translation>Es ist noch an den Node %1 angehängt.</translation>
    </message>
    <message>
        <source>%1 is attached to a dead node.</source>
        <translation>%1 ist an einen ausgefallenen Node angehängt.</translation>
    </message>
    <message>
        <source>The node %1 no longer exists, and its driver has not detached the volume.</source>
        <translation>Der Node %1 existiert nicht mehr, und der Treiber hat das Volume nicht getrennt.</translation>
    </message>
    <message>
        <source>The node %1 is marked out of service, and its driver has not yet detached the volume.</source>
        <translation>Der Node %1 ist als außer Betrieb markiert, und der Treiber hat das Volume noch nicht getrennt.</translation>
    </message>
    <message>
        <source>The node %1 is not Ready, and no other node can take the volume over until it lets go.</source>
        <translation>Der Node %1 ist nicht Ready, und kein anderer Node kann das Volume übernehmen, bis er es freigibt.</translation>
    </message>
    <message>
        <source>The driver of %1 is gone.</source>
        <translation>Der Treiber von %1 fehlt.</translation>
    </message>
    <message>
        <source>It needs %1, which is not installed on any node.</source>
        <translation>Es braucht den Treiber %1, der auf keinem Node installiert ist.</translation>
    </message>
    <message>
        <source>%1 has a built-in source.</source>
        <translation>%1 hat eine eingebaute Quelle.</translation>
    </message>
    <message>
        <source>%1 has Failed.</source>
        <translation>%1 ist Failed.</translation>
    </message>
    <message>
        <source>Its claim %1 is gone, and policy %2 could not be carried out: %3</source>
        <translation>Sein Claim %1 existiert nicht mehr, und die Policy %2 ließ sich nicht ausführen: %3</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1 (%2, disk %3)</source>
        <translation>%1 (%2, Datenträger %3)</translation>
    </message>
    <message>
        <source>Add a connection</source>
        <translation>Verbindung hinzufügen</translation>
    </message>
    <message>
        <source>The credential goes to your system&apos;s keychain, and nowhere else.</source>
        <translation>Die Zugangsdaten kommen in den Schlüsselbund Ihres Systems und nirgendwo sonst hin.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Test…</source>
        <translation>&amp;Testen…</translation>
    </message>
    <message>
        <source>Remove the connection %1?</source>
        <translation>Verbindung %1 entfernen?</translation>
    </message>
    <message>
        <source>Its credential is removed too, unless another connection uses it. That may be the only copy, and this cannot be undone. The cluster stays as it is.</source>
        <translation>Ihre Zugangsdaten werden ebenfalls entfernt, sofern keine andere Verbindung sie verwendet. Das kann die einzige Kopie sein, und es lässt sich nicht rückgängig machen. Der Cluster bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>The change to the kubeconfig</source>
        <translation>Die Änderung an der kubeconfig</translation>
    </message>
    <message>
        <source>%1 cannot move to the keychain</source>
        <translation>%1 lässt sich nicht in den Schlüsselbund verschieben</translation>
    </message>
    <message>
        <source>Move %1 to the keychain</source>
        <translation>%1 in den Schlüsselbund verschieben</translation>
    </message>
    <message>
        <source>The secret leaves %1, and an entry that asks Stowage for it takes its place. kubectl, Helm and k9s keep working. Stowage first proves that the new entry connects, and you can move the secret back.</source>
        <translation>Das Geheimnis verlässt %1, und an seine Stelle tritt ein Eintrag, der Stowage danach fragt. kubectl, Helm und k9s funktionieren weiter. Stowage stellt zuerst sicher, dass sich der neue Eintrag verbindet, und Sie können das Geheimnis zurücklegen.</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>%1 cannot move back</source>
        <translation>%1 lässt sich nicht zurücklegen</translation>
    </message>
    <message>
        <source>Move %1 back to its kubeconfig</source>
        <translation>%1 in die kubeconfig zurücklegen</translation>
    </message>
    <message>
        <source>This changes %1.</source>
        <translation>Das ändert %1.</translation>
    </message>
    <message>
        <source>&amp;Move back</source>
        <translation>&amp;Zurücklegen</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Connections and kubeconfigs that use it keep working.</source>
        <translation>Verbindungen und kubeconfigs, die diese Zugangsdaten verwenden, funktionieren weiter.</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message>
        <source>The old secret is overwritten, and its connections sign in with the new one.</source>
        <translation>Das alte Geheimnis wird überschrieben, und seine Verbindungen melden sich mit dem neuen an.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>war %1</translation>
    </message>
    <message>
        <source>+ Add field</source>
        <translation>+ Feld hinzufügen</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Hinzufügen</translation>
    </message>
    <message>
        <source>This item</source>
        <translation>Dieses Element</translation>
    </message>
    <message>
        <source>Meanwhile this was removed in the cluster.</source>
        <translation>Dies wurde inzwischen im Cluster entfernt.</translation>
    </message>
    <message>
        <source>Meanwhile this changed in the cluster too.</source>
        <translation>Dies wurde inzwischen auch im Cluster geändert.</translation>
    </message>
    <message>
        <source>Meanwhile this changed in the cluster, to %1</source>
        <translation>Dies wurde inzwischen im Cluster geändert, auf %1</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>The table was not saved</source>
        <translation>Die Tabelle wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>&amp;Export the table as CSV…</source>
        <translation>Tabelle als CSV &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>A service account&apos;s key</source>
        <translation>Schlüssel eines Dienstkontos</translation>
    </message>
    <message>
        <source>gcloud&apos;s application default credentials</source>
        <translation>Application Default Credentials von gcloud</translation>
    </message>
    <message>
        <source>The browser</source>
        <translation>Browser</translation>
    </message>
    <message>
        <source>Sign in with</source>
        <translation>Anmelden mit</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The JSON file from the Google Cloud console. You can delete it afterwards.</source>
        <translation>Die JSON-Datei aus der Google Cloud Console. Sie können sie danach löschen.</translation>
    </message>
    <message>
        <source>“gcloud auth application-default login” writes this file, also for an impersonated account.</source>
        <translation>„gcloud auth application-default login“ schreibt diese Datei, auch für ein Konto per Impersonation.</translation>
    </message>
    <message>
        <source>The JSON file of your organisation&apos;s OAuth client, of type “Desktop app”. Add opens the browser.</source>
        <translation>Die JSON-Datei des OAuth-Clients Ihrer Organisation, vom Typ „Desktop-App“. „Hinzufügen“ öffnet den Browser.</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Choose a file first.</source>
        <translation>Wählen Sie zuerst eine Datei.</translation>
    </message>
    <message>
        <source>Finish signing in in your browser.</source>
        <translation>Schließen Sie die Anmeldung im Browser ab.</translation>
    </message>
    <message>
        <source>Open this page in a browser: %1</source>
        <translation>Öffnen Sie diese Seite in einem Browser: %1</translation>
    </message>
    <message>
        <source>Add a Google account</source>
        <translation>Google-Konto hinzufügen</translation>
    </message>
    <message>
        <source>The credential goes to your system&apos;s keychain. Neither gcloud nor a plugin is needed.</source>
        <translation>Die Zugangsdaten kommen in den Schlüsselbund Ihres Systems. Weder gcloud noch ein Plugin ist nötig.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Its key leaves the keychain, and kubeconfig entries that use it stop working. Nothing changes at Google, where the key stays valid.</source>
        <translation>Sein Schlüssel wird aus dem Schlüsselbund entfernt, und kubeconfig-Einträge, die ihn verwenden, funktionieren nicht mehr. Bei Google ändert sich nichts; dort bleibt der Schlüssel gültig.</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>An account can work in projects that it may not list. Type the project&apos;s ID.</source>
        <translation>Ein Konto kann auch in Projekten arbeiten, die es nicht auflisten darf. Geben Sie die ID des Projekts ein.</translation>
    </message>
    <message>
        <source>Project ID</source>
        <translation>Projekt-ID</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>%1 skalieren</translation>
    </message>
    <message>
        <source>GKE counts the nodes in each zone.</source>
        <translation>GKE zählt die Nodes pro Zone.</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>&amp;Prüfen…</translation>
    </message>
    <message>
        <source>Upgrade %1</source>
        <translation>Upgrade von %1</translation>
    </message>
    <message>
        <source>The control plane runs %1. It is upgraded first, and then one pool after the other.</source>
        <translation>Die Control Plane läuft mit %1. Sie wird zuerst aktualisiert, danach ein Pool nach dem anderen.</translation>
    </message>
    <message>
        <source>Upgrade the node &amp;pools too</source>
        <translation>Auch die &amp;Node-Pools aktualisieren</translation>
    </message>
    <message>
        <source>This account is only in memory, where kubectl cannot reach it. Add it to the keychain first.</source>
        <translation>Dieses Konto liegt nur im Arbeitsspeicher, wo kubectl es nicht erreicht. Fügen Sie es zuerst dem Schlüsselbund hinzu.</translation>
    </message>
    <message>
        <source>Add to kubeconfig</source>
        <translation>In kubeconfig eintragen</translation>
    </message>
    <message>
        <source>This adds the context %1 to %2, or replaces the one of that name. It holds no secret: kubectl asks stowage-cli for a token. Replacing a context, or adding one to a file that is not in block style, drops the comments.</source>
        <translation>Das trägt den Kontext %1 in %2 ein oder ersetzt den gleichnamigen. Er enthält kein Geheimnis: kubectl fragt stowage-cli nach einem Token. Wird ein Kontext ersetzt oder in eine Datei eingetragen, die nicht im Blockstil ist, gehen die Kommentare verloren.</translation>
    </message>
    <message>
        <source>The user entry</source>
        <translation>Der Benutzereintrag</translation>
    </message>
    <message>
        <source>Re&amp;plicas</source>
        <translation>&amp;Replikate</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>%1 skalieren</translation>
    </message>
    <message>
        <source>How many pods should run?</source>
        <translation>Wie viele Pods sollen laufen?</translation>
    </message>
    <message>
        <source>One on each line: key=value sets it, and key- removes it. All others stay.</source>
        <translation>Ein Eintrag pro Zeile: key=value setzt ihn, key- entfernt ihn. Alle anderen bleiben.</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>Revisionen</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>%1 (now)</source>
        <translation>%1 (aktuell)</translation>
    </message>
    <message>
        <source>Roll back %1</source>
        <translation>%1 zurückrollen</translation>
    </message>
    <message>
        <source>Its pods are replaced with those of the revision that you choose.</source>
        <translation>Die Pods werden durch die der gewählten Revision ersetzt.</translation>
    </message>
    <message>
        <source>%1 has no earlier revision.</source>
        <translation>%1 hat keine frühere Revision.</translation>
    </message>
    <message>
        <source>Cannot make a plan.</source>
        <translation>Es lässt sich kein Plan erstellen.</translation>
    </message>
    <message>
        <source>&amp;Scale…</source>
        <translation>Sk&amp;alieren…</translation>
    </message>
    <message>
        <source>&amp;Restart…</source>
        <translation>&amp;Neu starten…</translation>
    </message>
    <message>
        <source>Roll &amp;back…</source>
        <translation>&amp;Zurückrollen…</translation>
    </message>
    <message>
        <source>Run &amp;now…</source>
        <translation>&amp;Jetzt ausführen…</translation>
    </message>
    <message>
        <source>&amp;Suspend…</source>
        <translation>&amp;Pausieren…</translation>
    </message>
    <message>
        <source>&amp;Resume…</source>
        <translation>&amp;Fortsetzen…</translation>
    </message>
    <message>
        <source>C&amp;ordon…</source>
        <translation>C&amp;ordon…</translation>
    </message>
    <message>
        <source>&amp;Uncordon…</source>
        <translation>&amp;Uncordon…</translation>
    </message>
    <message>
        <source>D&amp;rain…</source>
        <translation>D&amp;rain…</translation>
    </message>
    <message>
        <source>Lab&amp;el…</source>
        <translation>La&amp;bels…</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>Labels für %1</translation>
    </message>
    <message>
        <source>&amp;Annotate…</source>
        <translation>Anno&amp;tationen…</translation>
    </message>
    <message>
        <source>Annotate %1</source>
        <translation>Annotationen für %1</translation>
    </message>
    <message>
        <source>It is the same in %1 and %2, apart from what each cluster fills in.</source>
        <translation>Es ist in %1 und %2 gleich, abgesehen von dem, was jeder Cluster selbst einträgt.</translation>
    </message>
    <message>
        <source>It is in %1, and missing from %2.</source>
        <translation>Es ist in %1 vorhanden und fehlt in %2.</translation>
    </message>
    <message>
        <source>Lines with + are only in %1, and lines with - only in %2.</source>
        <translation>Zeilen mit + gibt es nur in %1, Zeilen mit - nur in %2.</translation>
    </message>
    <message>
        <source>Compare %1</source>
        <translation>%1 vergleichen</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Copy to %1…</source>
        <translation>Nach %1 kopieren…</translation>
    </message>
    <message>
        <source>Cannot copy.</source>
        <translation>Kopieren nicht möglich.</translation>
    </message>
    <message>
        <source>Compare &amp;with</source>
        <translation>&amp;Vergleichen mit</translation>
    </message>
    <message>
        <source>Copy &amp;to</source>
        <translation>Kop&amp;ieren nach</translation>
    </message>
    <message>
        <source>Cannot compare.</source>
        <translation>Vergleichen nicht möglich.</translation>
    </message>
    <message>
        <source>Logs of %1</source>
        <translation>Logs von %1</translation>
    </message>
    <message>
        <source>S&amp;hell</source>
        <translation>S&amp;hell</translation>
    </message>
    <message>
        <source>Shell in %1</source>
        <translation>Shell in %1</translation>
    </message>
    <message>
        <source>&amp;Forward a port…</source>
        <translation>Port &amp;weiterleiten…</translation>
    </message>
    <message>
        <source>Cannot forward a port.</source>
        <translation>Portweiterleitung nicht möglich.</translation>
    </message>
    <message>
        <source>Browse &amp;files</source>
        <translation>&amp;Dateien durchsuchen</translation>
    </message>
    <message>
        <source>Files of %1</source>
        <translation>Dateien von %1</translation>
    </message>
    <message>
        <source>CPU and &amp;memory</source>
        <translation>CPU und RA&amp;M</translation>
    </message>
    <message>
        <source>Usage of %1</source>
        <translation>Auslastung von %1</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Claims</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>Volumes</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Version %1, on Qt %2. Stowage is under the Apache License 2.0. It has no telemetry and no account, and talks only to the servers that you give it. Its translations are model-translated.</source>
        <translation>Version %1, mit Qt %2. Stowage steht unter der Apache License 2.0. Es hat keine Telemetrie und kein Konto und spricht nur mit den Servern, die Sie angeben. Seine Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>About Stowage</source>
        <translation>Über Stowage</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Source and full text</source>
        <translation>Quelle und vollständiger Text</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Tab moves between panes and fields, and the menu key opens an object&apos;s actions.</source>
        <translation>Tab wechselt zwischen Bereichen und Feldern, und die Menütaste öffnet die Aktionen eines Objekts.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Create an object of this kind</source>
        <translation>Objekt dieser Art erstellen</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Find a field or text</source>
        <translation>Feld oder Text suchen</translation>
    </message>
    <message>
        <source>Undo in the draft</source>
        <translation>Im Entwurf rückgängig machen</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Complete a key or value</source>
        <translation>Schlüssel oder Wert vervollständigen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Apply the plan</source>
        <translation>Plan anwenden</translation>
    </message>
    <message>
        <source>Storage map</source>
        <translation>Karte des Speichers</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Stowage</source>
        <translation>Über &amp;Stowage</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Darstellung</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>A new language takes effect at the next start. German and Chinese are model-translated.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start. Deutsch und Chinesisch sind von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Line %1 is neither key=value nor key-.</source>
        <translation>Zeile %1 ist weder key=value noch key-.</translation>
    </message>
    <message>
        <source>Line %1 repeats the key %2.</source>
        <translation>Zeile %1 wiederholt den Schlüssel %2.</translation>
    </message>
    <message>
        <source>Write at least one key=value or key-.</source>
        <translation>Schreiben Sie mindestens ein key=value oder key-.</translation>
    </message>
    <message>
        <source>Static pods and those of DaemonSets stay on their node.</source>
        <translation>Statische Pods und die von DaemonSets bleiben auf ihrem Node.</translation>
    </message>
    <message>
        <source>Drain %1</source>
        <translation>Drain von %1</translation>
    </message>
    <message>
        <source>Uncordon the node to let pods run there again.</source>
        <translation>Geben Sie den Node mit Uncordon frei, damit dort wieder Pods laufen können.</translation>
    </message>
    <message>
        <source>%1 loses what it keeps in emptyDir: %2.</source>
        <translation>%1 verliert, was in emptyDir liegt: %2.</translation>
    </message>
    <message>
        <source>%1 has no controller, so nothing will start it again.</source>
        <translation>%1 hat keinen Controller und wird daher nicht wieder gestartet.</translation>
    </message>
    <message>
        <source>%1 has come to the node since the review. Plan again to include it.</source>
        <translation>%1 ist seit der Prüfung auf den Node gekommen. Planen Sie neu, um ihn einzubeziehen.</translation>
    </message>
    <message>
        <source>The temporary pod ended at once. Its image needs a shell.</source>
        <translation>Der temporäre Pod hat sich sofort beendet. Sein Image braucht eine Shell.</translation>
    </message>
    <message>
        <source>The temporary pod did not start within five minutes.</source>
        <translation>Der temporäre Pod ist nicht innerhalb von fünf Minuten gestartet.</translation>
    </message>
    <message>
        <source>The list of files is larger than %1 MiB.</source>
        <translation>Die Dateiliste ist größer als %1 MiB.</translation>
    </message>
    <message>
        <source>Something else has this name now, and was left as it is.</source>
        <translation>Etwas anderes trägt jetzt diesen Namen und blieb unverändert.</translation>
    </message>
    <message>
        <source>The container&apos;s list of files cannot be read at “%1”.</source>
        <translation>Die Dateiliste des Containers ist bei „%1“ nicht lesbar.</translation>
    </message>
    <message>
        <source>The container sent more than the file&apos;s size.</source>
        <translation>Der Container hat mehr gesendet, als die Datei groß ist.</translation>
    </message>
    <message>
        <source>Only %1 of %2 bytes came.</source>
        <translation>Nur %1 von %2 Bytes sind angekommen.</translation>
    </message>
    <message>
        <source>The file could not be read to its end.</source>
        <translation>Die Datei ließ sich nicht bis zum Ende lesen.</translation>
    </message>
    <message>
        <source>A different kind of thing already has this name.</source>
        <translation>Ein Eintrag anderer Art trägt bereits diesen Namen.</translation>
    </message>
    <message>
        <source>You may not read this.</source>
        <translation>Sie dürfen dies nicht lesen.</translation>
    </message>
    <message>
        <source>This name cannot be used inside the chosen folder.</source>
        <translation>Dieser Name lässt sich im gewählten Ordner nicht verwenden.</translation>
    </message>
    <message>
        <source>This is a link, which could lead out of the chosen folder.</source>
        <translation>Das ist ein Link, der aus dem gewählten Ordner hinausführen könnte.</translation>
    </message>
    <message>
        <source>The container lists a file that was not asked for.</source>
        <translation>Der Container listet eine Datei auf, die nicht angefordert wurde.</translation>
    </message>
    <message>
        <source>It is gone, or its name is not UTF-8.</source>
        <translation>Existiert nicht mehr, oder der Name ist nicht UTF-8.</translation>
    </message>
    <message>
        <source>This has no name of its own in the destination.</source>
        <translation>Dies hat am Ziel keinen eigenen Namen.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Der Ordner lässt sich nicht erstellen.</translation>
    </message>
    <message>
        <source>The release is larger than %1 MiB.</source>
        <translation>Das Release ist größer als %1 MiB.</translation>
    </message>
    <message>
        <source>The release is damaged.</source>
        <translation>Das Release ist beschädigt.</translation>
    </message>
    <message>
        <source>manifest</source>
        <translation>Manifest</translation>
    </message>
    <message>
        <source>Flux manages %1 through “%2”, and will overwrite this change.</source>
        <translation>Flux verwaltet %1 über „%2“ und wird diese Änderung überschreiben.</translation>
    </message>
    <message>
        <source>Argo CD manages %1 in the application “%2”. Its next sync will overwrite this change.</source>
        <translation>Argo CD verwaltet %1 in der Anwendung „%2“. Der nächste Sync wird diese Änderung überschreiben.</translation>
    </message>
    <message>
        <source>The autoscaler “%1” sets the replicas of %2, and may overwrite this change.</source>
        <translation>Der Autoscaler „%1“ setzt die Replikate von %2 und kann diese Änderung überschreiben.</translation>
    </message>
    <message>
        <source>%1: exited with status %2</source>
        <translation>%1: beendet mit Status %2</translation>
    </message>
    <message>
        <source>Running, but not ready</source>
        <translation>Läuft, ist aber nicht bereit</translation>
    </message>
    <message>
        <source>Your role may not list %1.</source>
        <translation>Ihre Rolle darf %1 nicht auflisten.</translation>
    </message>
    <message>
        <source>%1 does not serve %2.</source>
        <translation>%1 bietet %2 nicht an.</translation>
    </message>
    <message>
        <source>%1 selects no pods.</source>
        <translation>%1 wählt keine Pods aus.</translation>
    </message>
    <message>
        <source>The connection ended before the program did.</source>
        <translation>Die Verbindung endete vor dem Programm.</translation>
    </message>
    <message>
        <source>The program exited with status %1.</source>
        <translation>Das Programm endete mit Status %1.</translation>
    </message>
    <message>
        <source>The connection needs a name.</source>
        <translation>Die Verbindung braucht einen Namen.</translation>
    </message>
    <message>
        <source>You have added a connection named “%1” already.</source>
        <translation>Sie haben bereits eine Verbindung namens „%1“ hinzugefügt.</translation>
    </message>
    <message>
        <source>%1 has a login in it, which Stowage will not write to a plain file.</source>
        <translation>%1 enthält Anmeldedaten, die Stowage nicht in eine Klartextdatei schreibt.</translation>
    </message>
    <message>
        <source>kubectl uses this credential, and a password cannot travel through its exec entry.</source>
        <translation>kubectl verwendet diese Zugangsdaten, und ein Passwort lässt sich nicht über seinen exec-Eintrag übergeben.</translation>
    </message>
    <message>
        <source>A credential in the keychain can only be replaced there.</source>
        <translation>Zugangsdaten im Schlüsselbund lassen sich nur dort ersetzen.</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>Schlüsselbund</translation>
    </message>
    <message>
        <source>Keychain, for %1</source>
        <translation>Schlüsselbund, für %1</translation>
    </message>
    <message>
        <source>Gone from memory; replace it</source>
        <translation>Nicht mehr im Arbeitsspeicher; bitte ersetzen</translation>
    </message>
    <message>
        <source>Memory, until you quit</source>
        <translation>Arbeitsspeicher, bis zum Beenden</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>Supplied by %1</source>
        <translation>Geliefert von %1</translation>
    </message>
    <message>
        <source>Plain text in %1</source>
        <translation>Klartext in %1</translation>
    </message>
    <message>
        <source>Expired %1</source>
        <translation>Abgelaufen am %1</translation>
    </message>
    <message numerus="yes">
        <source>In %n minute(s)</source>
        <translation>
            <numerusform>In %n Minute</numerusform>
            <numerusform>In %n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n hour(s)</source>
        <translation>
            <numerusform>In %n Stunde</numerusform>
            <numerusform>In %n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>In %n Tag</numerusform>
            <numerusform>In %n Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>This may be the only copy of “%1”. Removing it cannot be undone.</source>
        <translation>Das kann die einzige Kopie von „%1“ sein. Das Entfernen lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>kubectl and others will no longer connect as that user of %1.</source>
        <translation>kubectl und andere können sich nicht mehr als dieser Benutzer aus %1 verbinden.</translation>
    </message>
    <message>
        <source>You lose these connections: %1.</source>
        <translation>Sie verlieren diese Verbindungen: %1.</translation>
    </message>
    <message>
        <source>Expired, or expiring within two weeks: %1.</source>
        <translation>Abgelaufen oder binnen zwei Wochen ablaufend: %1.</translation>
    </message>
    <message>
        <source>A password cannot travel through an exec entry, so kubectl would lose it. It stays in the file.</source>
        <translation>Ein Passwort lässt sich nicht über einen exec-Eintrag übergeben, kubectl würde es also verlieren. Es bleibt in der Datei.</translation>
    </message>
    <message>
        <source>The token is in a file of its own, which another program may renew. It stays there.</source>
        <translation>Das Token liegt in einer eigenen Datei, die ein anderes Programm erneuern kann. Es bleibt dort.</translation>
    </message>
    <message>
        <source>The user “%1” has no secret in its kubeconfig.</source>
        <translation>Der Benutzer „%1“ hat kein Geheimnis in seiner kubeconfig.</translation>
    </message>
    <message>
        <source>The user “%1” has an exec entry already, which would be lost.</source>
        <translation>Der Benutzer „%1“ hat bereits einen exec-Eintrag, der verloren ginge.</translation>
    </message>
    <message>
        <source>Credentials are sent over https:// only, so the new entry could not be tried.</source>
        <translation>Zugangsdaten werden nur über https:// gesendet, daher ließe sich der neue Eintrag nicht testen.</translation>
    </message>
    <message>
        <source>This file must be written anew. Its content stays, but comments and the order of keys do not.</source>
        <translation>Diese Datei muss neu geschrieben werden. Ihr Inhalt bleibt, Kommentare und die Reihenfolge der Schlüssel aber nicht.</translation>
    </message>
    <message>
        <source>The new entry does not connect, so nothing was changed</source>
        <translation>Der neue Eintrag verbindet sich nicht, daher wurde nichts geändert</translation>
    </message>
    <message>
        <source>The new entry connects as %1 instead of %2, so nothing was changed.</source>
        <translation>Der neue Eintrag verbindet sich als %1 statt als %2, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>This credential is in the keychain already.</source>
        <translation>Diese Zugangsdaten sind bereits im Schlüsselbund.</translation>
    </message>
    <message>
        <source>This credential does not come from a kubeconfig.</source>
        <translation>Diese Zugangsdaten stammen nicht aus einer kubeconfig.</translation>
    </message>
    <message>
        <source>kubectl will need stowage-cli, which is not installed beside this program.</source>
        <translation>kubectl wird stowage-cli brauchen, das nicht neben diesem Programm installiert ist.</translation>
    </message>
    <message>
        <source>The key file %1 stays. Delete it if nothing else needs it.</source>
        <translation>Die Schlüsseldatei %1 bleibt. Löschen Sie sie, wenn nichts anderes sie braucht.</translation>
    </message>
    <message>
        <source>The credential does not connect now, so nothing was changed</source>
        <translation>Mit den Zugangsdaten gelingt derzeit keine Verbindung, daher wurde nichts geändert</translation>
    </message>
    <message>
        <source>This credential did not come from a kubeconfig.</source>
        <translation>Diese Zugangsdaten kamen nicht aus einer kubeconfig.</translation>
    </message>
    <message>
        <source>the user “%1” no longer uses this credential</source>
        <translation>der Benutzer „%1“ verwendet diese Zugangsdaten nicht mehr</translation>
    </message>
    <message>
        <source>The secret will lie in the file in plain text again.</source>
        <translation>Das Geheimnis liegt dann wieder im Klartext in der Datei.</translation>
    </message>
    <message>
        <source>It leaves the keychain unless another kubeconfig that Stowage knows of uses it. Other copies of this file will then stop working.</source>
        <translation>Es wird aus dem Schlüsselbund entfernt, sofern keine andere kubeconfig, die Stowage kennt, es verwendet. Andere Kopien dieser Datei funktionieren dann nicht mehr.</translation>
    </message>
    <message>
        <source>Cluster %1 has no endpoint yet.</source>
        <translation>Der Cluster %1 hat noch keinen Endpunkt.</translation>
    </message>
    <message>
        <source>Cluster %1 has no IP endpoint, and its DNS endpoint does not allow external traffic.</source>
        <translation>Der Cluster %1 hat keinen IP-Endpunkt, und sein DNS-Endpunkt erlaubt keinen externen Verkehr.</translation>
    </message>
    <message>
        <source>it is not one kubeconfig, so Stowage leaves it alone</source>
        <translation>es ist keine einzelne kubeconfig, daher ändert Stowage sie nicht</translation>
    </message>
    <message>
        <source>Work in this namespace.</source>
        <translation>In diesem Namespace arbeiten.</translation>
    </message>
    <message>
        <source>Show all namespaces.</source>
        <translation>Alle Namespaces anzeigen.</translation>
    </message>
    <message>
        <source>Read this kubeconfig and no other.</source>
        <translation>Nur diese kubeconfig lesen.</translation>
    </message>
    <message>
        <source>Use this context.</source>
        <translation>Diesen Kontext verwenden.</translation>
    </message>
    <message>
        <source>Use this API server.</source>
        <translation>Diesen API-Server verwenden.</translation>
    </message>
    <message>
        <source>Authenticate with this bearer token.</source>
        <translation>Mit diesem Bearer-Token authentifizieren.</translation>
    </message>
    <message>
        <source>Authenticate with this certificate.</source>
        <translation>Mit diesem Zertifikat authentifizieren.</translation>
    </message>
    <message>
        <source>The key of that certificate.</source>
        <translation>Der Schlüssel dieses Zertifikats.</translation>
    </message>
    <message>
        <source>Trust this authority.</source>
        <translation>Dieser Zertifizierungsstelle vertrauen.</translation>
    </message>
    <message>
        <source>Authenticate as this user.</source>
        <translation>Als dieser Benutzer authentifizieren.</translation>
    </message>
    <message>
        <source>That user&apos;s password.</source>
        <translation>Das Passwort dieses Benutzers.</translation>
    </message>
    <message>
        <source>Do not verify the server&apos;s certificate.</source>
        <translation>Das Serverzertifikat nicht prüfen.</translation>
    </message>
    <message>
        <source>Use this Google account for GKE.</source>
        <translation>Dieses Google-Konto für GKE verwenden.</translation>
    </message>
    <message>
        <source>Refuse every write.</source>
        <translation>Jeden Schreibzugriff verweigern.</translation>
    </message>
    <message>
        <source>Log each request, without secrets.</source>
        <translation>Jede Anfrage protokollieren, ohne geheime Werte.</translation>
    </message>
    <message>
        <source>The setting could not be saved.</source>
        <translation>Die Einstellung ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>The tasks name the context “%1”, but the command line chooses another cluster.</source>
        <translation>Die Tasks nennen den Kontext „%1“, aber die Befehlszeile wählt einen anderen Cluster.</translation>
    </message>
    <message>
        <source>The tasks name the context “%1”, and there is none of that name.</source>
        <translation>Die Tasks nennen den Kontext „%1“, und es gibt keinen dieses Namens.</translation>
    </message>
    <message>
        <source>This has other connection options than %1. One plan has one cluster and one account, so apply them separately.</source>
        <translation>Dies hat andere Verbindungsoptionen als %1. Ein Plan hat einen Cluster und ein Konto; wenden Sie sie daher getrennt an.</translation>
    </message>
    <message>
        <source>saved by a newer version of Stowage</source>
        <translation>von einer neueren Version von Stowage gespeichert</translation>
    </message>
    <message>
        <source>not a template</source>
        <translation>keine Vorlage</translation>
    </message>
    <message>
        <source>Stowage cannot evaluate “%1”, and does not guess</source>
        <translation>Stowage kann „%1“ nicht auswerten und rät nicht</translation>
    </message>
    <message>
        <source>Write variables as NAME=VALUE or NAME=&quot;TWO WORDS&quot;, as a JSON object, or as @FILE.</source>
        <translation>Schreiben Sie Variablen als NAME=WERT oder NAME=&quot;ZWEI WÖRTER&quot;, als JSON-Objekt oder als @DATEI.</translation>
    </message>
    <message>
        <source>Add the credentials for %1 yourself.</source>
        <translation>Ergänzen Sie die Zugangsdaten für %1 selbst.</translation>
    </message>
    <message>
        <source>This has only the fields that the file names. If %1 exists, use plan -o terraform.</source>
        <translation>Dies enthält nur die Felder, die die Datei nennt. Wenn %1 existiert, verwenden Sie plan -o terraform.</translation>
    </message>
    <message>
        <source>Without a provisioner, this can change %1 but not create it.</source>
        <translation>Ohne Provisioner lässt sich %1 hiermit ändern, aber nicht erstellen.</translation>
    </message>
    <message>
        <source>Access mode</source>
        <translation>Zugriffsmodus</translation>
    </message>
    <message>
        <source>Cannot write all of the output.</source>
        <translation>Die Ausgabe lässt sich nicht vollständig schreiben.</translation>
    </message>
    <message>
        <source>Trust it?</source>
        <translation>Ihr vertrauen?</translation>
    </message>
    <message numerus="yes">
        <source>Apply %n change(s) to %1?</source>
        <translation>
            <numerusform>%n Änderung auf %1 anwenden?</numerusform>
            <numerusform>%n Änderungen auf %1 anwenden?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s) about the storage of all namespaces.</source>
        <translation>
            <numerusform>%n Warnung zum Speicher aller Namespaces.</numerusform>
            <numerusform>%n Warnungen zum Speicher aller Namespaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s) about the storage of the namespace %1.</source>
        <translation>
            <numerusform>%n Warnung zum Speicher des Namespace %1.</numerusform>
            <numerusform>%n Warnungen zum Speicher des Namespace %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Evict</source>
        <translation>Verdrängen</translation>
    </message>
    <message>
        <source>Wait until</source>
        <translation>Warten, bis</translation>
    </message>
    <message>
        <source>Nothing tells whether the original was a file system or a raw device. The new claim is a file system.</source>
        <translation>Es ist nicht erkennbar, ob das Original ein Dateisystem oder ein Blockgerät war. Der neue Claim ist ein Dateisystem.</translation>
    </message>
    <message>
        <source>Volume %1 is %2.</source>
        <translation>Das Volume %1 ist im Zustand %2.</translation>
    </message>
    <message>
        <source>Volume %1 names the claim %2, which is not visible to you, so its fate is unknown. If that claim is gone, it has no claim.</source>
        <translation>Das Volume %1 nennt den Claim %2, den Sie nicht sehen können; sein Schicksal ist daher unbekannt. Fehlt dieser Claim, hat es keinen.</translation>
    </message>
    <message>
        <source>Volume %1 names the claim %2 by a UID that no claim has.</source>
        <translation>Das Volume %1 nennt den Claim %2 mit einer UID, die kein Claim hat.</translation>
    </message>
    <message>
        <source>Volume %1 belongs to the claim %2, which is being deleted.</source>
        <translation>Das Volume %1 gehört zum Claim %2, der gerade gelöscht wird.</translation>
    </message>
    <message>
        <source>Volume %1 names the claim %2, which is bound to %3.</source>
        <translation>Das Volume %1 nennt den Claim %2, der an %3 gebunden ist.</translation>
    </message>
    <message>
        <source>With reclaim policy %1, Kubernetes erases its disk at once. This cannot be undone.</source>
        <translation>Mit der Reclaim Policy %1 löscht Kubernetes seinen Datenträger sofort. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>%1 may take namespaces along, and namespaces are not visible to you. The fate of their volumes is unknown.</source>
        <translation>Mit %1 können auch Namespaces verschwinden, und Sie können keine Namespaces sehen. Das Schicksal ihrer Volumes ist unbekannt.</translation>
    </message>
    <message>
        <source>The pods %1 hold it.</source>
        <translation>Die Pods %1 halten ihn.</translation>
    </message>
    <message>
        <source>Once nothing holds it, the disk is erased.</source>
        <translation>Sobald ihn nichts mehr hält, wird der Datenträger gelöscht.</translation>
    </message>
    <message>
        <source>The finalizers %1 hold it.</source>
        <translation>Die Finalizer %1 halten das Löschen auf.</translation>
    </message>
    <message>
        <source>Its rows are still loading.</source>
        <translation>Die Zeilen werden noch geladen.</translation>
    </message>
    <message>
        <source>Discard changes?</source>
        <translation>Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>Your changes to %1 have not been applied.</source>
        <translation>Ihre Änderungen an %1 wurden nicht angewendet.</translation>
    </message>
    <message>
        <source>&amp;Discard changes</source>
        <translation>Änderungen &amp;verwerfen</translation>
    </message>
    <message>
        <source>&amp;Keep editing</source>
        <translation>&amp;Weiter bearbeiten</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Run %1 now</source>
        <translation>%1 jetzt ausführen</translation>
    </message>
    <message>
        <source>Restart %1</source>
        <translation>%1 neu starten</translation>
    </message>
    <message>
        <source>Suspend %1</source>
        <translation>%1 aussetzen</translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation>%1 fortsetzen</translation>
    </message>
    <message>
        <source>Cordon %1</source>
        <translation>%1 sperren</translation>
    </message>
    <message>
        <source>Uncordon %1</source>
        <translation>%1 entsperren</translation>
    </message>
    <message>
        <source>Lo&amp;gs</source>
        <translation>Lo&amp;gs</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n pod(s) ready</source>
        <translation>
            <numerusform>%1 von %n Pod bereit</numerusform>
            <numerusform>%1 von %n Pods bereit</numerusform>
        </translation>
    </message>
    <message>
        <source>Server: %1</source>
        <translation>Server: %1</translation>
    </message>
    <message>
        <source>Proxy: %1</source>
        <translation>Proxy: %1</translation>
    </message>
    <message>
        <source>Kubeconfig: %1</source>
        <translation>Kubeconfig: %1</translation>
    </message>
    <message>
        <source>Trusts the authority in: %1</source>
        <translation>Vertraut der Zertifizierungsstelle in: %1</translation>
    </message>
    <message>
        <source>Server&apos;s certificate: %1</source>
        <translation>Zertifikat des Servers: %1</translation>
    </message>
    <message>
        <source>Signs in with: %1</source>
        <translation>Meldet sich an mit: %1</translation>
    </message>
    <message>
        <source>Uses the certificate in: %1</source>
        <translation>Verwendet das Zertifikat in: %1</translation>
    </message>
    <message>
        <source>Uses the key in: %1</source>
        <translation>Verwendet den Schlüssel in: %1</translation>
    </message>
    <message>
        <source>Sends the content of: %1</source>
        <translation>Sendet den Inhalt von: %1</translation>
    </message>
    <message>
        <source>Signs in at: %1</source>
        <translation>Meldet sich an bei: %1</translation>
    </message>
    <message>
        <source>Runs, with all your rights: %1</source>
        <translation>Führt mit allen Ihren Rechten aus: %1</translation>
    </message>
    <message>
        <source>Found no plan on %1 for this command. Name one by its ID, which stowage-cli history shows.</source>
        <translation>Auf %1 gibt es keinen Plan für diesen Befehl. Nennen Sie einen mit der ID, die stowage-cli history zeigt.</translation>
    </message>
    <message>
        <source>Only a Pending claim can change its class. To move data, make a claim of that class and copy the files.</source>
        <translation>Nur ein Claim im Zustand Pending kann seine Klasse ändern. Um Daten umzuziehen, erstellen Sie einen Claim dieser Klasse und kopieren die Dateien.</translation>
    </message>
    <message>
        <source>Add a unit, as in %1Gi.</source>
        <translation>Geben Sie eine Einheit an, etwa %1Gi.</translation>
    </message>
    <message>
        <source>Kubernetes hands it to the driver %1, but it can have no snapshots until it is a CSI volume.</source>
        <translation>Kubernetes übergibt es dem Treiber %1, doch Snapshots gibt es erst, wenn es ein CSI-Volume ist.</translation>
    </message>
    <message>
        <source>Helm manages %1 in the release “%2”. Its next upgrade or rollback will overwrite this change wherever the chart sets the field.</source>
        <translation>Helm verwaltet %1 im Release „%2“. Das nächste Upgrade oder Rollback überschreibt diese Änderung, wo das Chart das Feld setzt.</translation>
    </message>
    <message>
        <source>%1, optional</source>
        <translation>%1, optional</translation>
    </message>
    <message>
        <source>Compute Engine cannot reach %1.</source>
        <translation>Compute Engine erreicht %1 nicht.</translation>
    </message>
    <message>
        <source>The class %1 needs the driver %2, which is not installed. Until it is, no volume of this class is made or grows.</source>
        <translation>Die Klasse %1 braucht den Treiber %2, der nicht installiert ist. Bis dahin wird kein Volume dieser Klasse angelegt oder vergrößert.</translation>
    </message>
    <message>
        <source>The disruption budget %1 lets only %2 of its %3 pods here go at once. The plan waits until those are ready elsewhere.</source>
        <translation>Das Disruption Budget %1 gibt nur %2 seiner %3 Pods hier zugleich frei. Der Plan wartet, bis diese anderswo bereit sind.</translation>
    </message>
    <message>
        <source>Deleting cluster %1 deletes its nodes and every Kubernetes object in it, for good. GKE may delete the disks of its volumes too. Those that stay are still billed.</source>
        <translation>Das Löschen des Clusters %1 löscht seine Nodes und jedes Kubernetes-Objekt darin endgültig. GKE kann auch die Datenträger seiner Volumes löschen. Die verbleibenden werden weiter berechnet.</translation>
    </message>
    <message>
        <source>Its disks cannot be listed: %1</source>
        <translation>Seine Datenträger lassen sich nicht auflisten: %1</translation>
    </message>
    <message numerus="yes">
        <source>Its volumes have %n disk(s): %1</source>
        <translation>
            <numerusform>Seine Volumes haben %n Datenträger: %1</numerusform>
            <numerusform>Seine Volumes haben %n Datenträger: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Storage overview</source>
        <translation>Speicherübersicht</translation>
    </message>
    <message>
        <source>Storage tree</source>
        <translation>Speicherbaum</translation>
    </message>
    <message>
        <source>Workload tree</source>
        <translation>Workload-Baum</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>For a Pending claim, which has no data yet. Its class is fixed once it is set, so it may be deleted and created again.</source>
        <translation>Für einen Claim im Zustand Pending, der noch keine Daten hat. Seine Klasse steht fest, sobald sie gesetzt ist, daher wird er womöglich gelöscht und neu erstellt.</translation>
    </message>
    <message>
        <source>The driver %1 is not installed. Until it is, no pod can mount its volumes.</source>
        <translation>Der Treiber %1 ist nicht installiert. Bis dahin kann kein Pod seine Volumes einhängen.</translation>
    </message>
    <message>
        <source>its driver %1 is not installed</source>
        <translation>sein Treiber %1 ist nicht installiert</translation>
    </message>
    <message>
        <source>It will then need the driver %1, which is not installed.</source>
        <translation>Dann braucht er den Treiber %1, der nicht installiert ist.</translation>
    </message>
</context>
<context>
    <name>stowage::TreePage</name>
    <message>
        <source>Storage tree</source>
        <translation>Speicherbaum</translation>
    </message>
</context>
<context>
    <name>stowage::UsageChart</name>
    <message>
        <source>CPU in use: %1</source>
        <translation>CPU genutzt: %1</translation>
    </message>
    <message>
        <source>Memory in use: %1</source>
        <translation>RAM genutzt: %1</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>Spitze %1</translation>
    </message>
</context>
<context>
    <name>stowage::UsageTab</name>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>The cluster has not measured it yet.</source>
        <translation>Der Cluster hat noch keine Messwerte dazu.</translation>
    </message>
    <message>
        <source>Since this tab opened, for at most 15 minutes. The cluster keeps no history.</source>
        <translation>Seit dem Öffnen dieses Tabs, höchstens 15 Minuten. Der Cluster speichert keinen Verlauf.</translation>
    </message>
</context>
<context>
    <name>stowage::WebSocket</name>
    <message>
        <source>The header %1 has a line break.</source>
        <translation>Der Header %1 enthält einen Zeilenumbruch.</translation>
    </message>
    <message numerus="yes">
        <source>no answer for %n second(s)</source>
        <translation>
            <numerusform>seit %n Sekunde keine Antwort</numerusform>
            <numerusform>seit %n Sekunden keine Antwort</numerusform>
        </translation>
    </message>
    <message>
        <source>This connection is read-only.</source>
        <translation>Diese Verbindung ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The server does not speak WebSocket.</source>
        <translation>Der Server spricht kein WebSocket.</translation>
    </message>
    <message>
        <source>The server sent a message larger than %1 MiB.</source>
        <translation>Der Server hat eine Nachricht gesendet, die größer als %1 MiB ist.</translation>
    </message>
</context>
<context>
    <name>stowage::WelcomePage</name>
    <message>
        <source>&amp;Add a connection…</source>
        <translation>Verbindung hin&amp;zufügen…</translation>
    </message>
    <message>
        <source>&amp;Kubeconfig files…</source>
        <translation>&amp;Kubeconfig-Dateien…</translation>
    </message>
    <message>
        <source>Choose a connection</source>
        <translation>Verbindung wählen</translation>
    </message>
    <message numerus="yes">
        <source>The list on the left has your %n connection(s). None is contacted until you open it, and nothing changes until you have reviewed a plan.</source>
        <translation>
            <numerusform>Die Liste links enthält %n Verbindung. Sie wird erst kontaktiert, wenn Sie sie öffnen, und nichts ändert sich, bevor Sie einen Plan geprüft haben.</numerusform>
            <numerusform>Die Liste links enthält Ihre %n Verbindungen. Keine wird kontaktiert, bevor Sie sie öffnen, und nichts ändert sich, bevor Sie einen Plan geprüft haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Welcome to Stowage</source>
        <translation>Willkommen bei Stowage</translation>
    </message>
    <message>
        <source>Stowage connects to the clusters in your kubeconfig, as kubectl does. It found none in:
%1

Your cluster&apos;s provider or admin can give you one. For example:
    gcloud container clusters get-credentials NAME
    aws eks update-kubeconfig --name NAME
    az aks get-credentials --name NAME --resource-group GROUP</source>
        <translation>Stowage verbindet sich wie kubectl mit den Clustern in Ihrer kubeconfig. Es hat keine gefunden in:
%1

Der Anbieter oder Admin Ihres Clusters kann Ihnen eine geben. Zum Beispiel:
    gcloud container clusters get-credentials NAME
    aws eks update-kubeconfig --name NAME
    az aks get-credentials --name NAME --resource-group GROUP</translation>
    </message>
</context>
<context>
    <name>stowage::WorkloadPage</name>
    <message>
        <source>Workload tree</source>
        <translation>Workload-Baum</translation>
    </message>
    <message>
        <source>There are no workloads</source>
        <translation>Es gibt keine Workloads</translation>
    </message>
</context>
<context>
    <name>stowage::WorkloadTree</name>
    <message numerus="yes">
        <source>%n workload(s)</source>
        <translation>
            <numerusform>%n Workload</numerusform>
            <numerusform>%n Workloads</numerusform>
        </translation>
    </message>
    <message>
        <source>not visible to you</source>
        <translation>für Sie nicht sichtbar</translation>
    </message>
</context>
<context>
    <name>stowage::Workspace</name>
    <message>
        <source>The account %1 has been removed.</source>
        <translation>Das Konto %1 wurde entfernt.</translation>
    </message>
    <message>
        <source>it defines no context</source>
        <translation>sie definiert keinen Kontext</translation>
    </message>
    <message>
        <source>No cluster is configured. Looked in: %1</source>
        <translation>Kein Cluster ist konfiguriert. Gesucht in: %1</translation>
    </message>
    <message>
        <source>No context is current. Choose one with --context.</source>
        <translation>Es gibt keinen aktuellen Kontext. Wählen Sie einen mit --context.</translation>
    </message>
    <message>
        <source>That plan ran on %1 (%2), and no such connection is available.</source>
        <translation>Dieser Plan lief auf %1 (%2), und eine solche Verbindung ist nicht verfügbar.</translation>
    </message>
</context>
<context>
    <name>stowage::YamlEdit</name>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
</context>
<context>
    <name>stowage::YamlPane</name>
    <message>
        <source>Reveal secrets</source>
        <translation>Geheime Werte aufdecken</translation>
    </message>
    <message>
        <source>changed in the cluster too</source>
        <translation>auch im Cluster geändert</translation>
    </message>
    <message>
        <source>is written by the cluster, so this edit is not sent</source>
        <translation>wird vom Cluster geschrieben, daher wird diese Änderung nicht gesendet</translation>
    </message>
    <message numerus="yes">
        <source>(and %n more)</source>
        <translation>
            <numerusform>(und %n weiteres)</numerusform>
            <numerusform>(und %n weitere)</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meinen Wert behalten</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Cluster-Wert nehmen</translation>
    </message>
</context>
<context>
    <name>stowage::gke::Operations</name>
    <message>
        <source>Create cluster %1</source>
        <translation>Cluster %1 erstellen</translation>
    </message>
    <message>
        <source>Delete cluster %1</source>
        <translation>Cluster %1 löschen</translation>
    </message>
    <message>
        <source>Upgrade the control plane of %1</source>
        <translation>Upgrade der Control Plane von %1</translation>
    </message>
    <message>
        <source>Update the nodes of %1</source>
        <translation>Nodes von %1 aktualisieren</translation>
    </message>
    <message>
        <source>Add pool %1</source>
        <translation>Pool %1 hinzufügen</translation>
    </message>
    <message>
        <source>Delete pool %1</source>
        <translation>Pool %1 löschen</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>%1 skalieren</translation>
    </message>
    <message>
        <source>Automatic upgrade of %1</source>
        <translation>Automatisches Upgrade von %1</translation>
    </message>
    <message>
        <source>Automatic repair of %1</source>
        <translation>Automatische Reparatur von %1</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>The outcome of %1 is unknown: %2</source>
        <translation>Das Ergebnis von %1 ist unbekannt: %2</translation>
    </message>
</context>
<context>
    <name>stowage::workloads::Forward</name>
    <message>
        <source>This connection is read-only.</source>
        <translation>Diese Verbindung ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 has no TCP port %2.</source>
        <translation>%1 hat keinen TCP-Port %2.</translation>
    </message>
    <message>
        <source>Local port %1</source>
        <translation>Lokaler Port %1</translation>
    </message>
    <message>
        <source>The pod %1 has no port named %2.</source>
        <translation>Der Pod %1 hat keinen Port namens %2.</translation>
    </message>
    <message>
        <source>No pod is running.</source>
        <translation>Kein Pod läuft.</translation>
    </message>
    <message>
        <source>Nothing listens on port %1 of the pod.</source>
        <translation>Am Port %1 des Pods lauscht nichts.</translation>
    </message>
</context>
<context>
    <name>stowage::workloads::LogFollower</name>
    <message>
        <source>Only %1 containers are followed. Choose one container, or open a single pod.</source>
        <translation>Nur %1 Container werden verfolgt. Wählen Sie einen Container oder öffnen Sie einen einzelnen Pod.</translation>
    </message>
    <message>
        <source>The container restarted.</source>
        <translation>Der Container wurde neu gestartet.</translation>
    </message>
    <message>
        <source>The pod is gone.</source>
        <translation>Der Pod existiert nicht mehr.</translation>
    </message>
</context>
<context>
    <name>stowage::workloads::UsageFeed</name>
    <message>
        <source>No CPU and memory figures: this cluster has no metrics API.</source>
        <translation>Keine CPU- und RAM-Werte: Dieser Cluster hat keine Metrics-API.</translation>
    </message>
    <message>
        <source>No CPU and memory figures: %1</source>
        <translation>Keine CPU- und RAM-Werte: %1</translation>
    </message>
</context>
</TS>
